//! Misère play from a game's rules.
//!
//! Give every position that has no move one more, to a new end. Whoever made the last move of the
//! old game now loses, so normal play of the new game is misère play of the old. Values do not add
//! up in misère play, so a position of the new game is a whole sum of the old.

use std::fmt;
use std::hash::{BuildHasher, Hash};

use crate::budget::Budget;
use crate::hash::{peak_bytes, Map};
use crate::pruned::{Options, RulesError, Search, LOOKUP_COST};

/// All that has been found out about one impartial game in misère play, whose rules may fail. It is
/// to [`Solver::misere_first_player_wins`](crate::rules::Solver::misere_first_player_wins) as
/// [`Search`] is to the rest of a solver. A question is about the sum of some `parts`.
pub struct MisereSearch<P> {
    wholes: Search<Whole<P>>,
    listings: Listings<P>,
}

/// A sum. So that it seldom has two forms, several parts stand in the order of their hashes, without
/// those that are known to have no move.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Whole<P> {
    One(P),
    Several(Box<[P]>),
}

/// The options of each position that has been a part beside others, since it will be in many sums.
struct Listings<P> {
    options: Map<P, Vec<Vec<P>>>,
    bytes: usize,
}

impl<P> Default for MisereSearch<P> {
    fn default() -> Self {
        let listings = Listings { options: Map::default(), bytes: 0 };
        MisereSearch { wholes: Search::default(), listings }
    }
}

impl<P> fmt::Debug for MisereSearch<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MisereSearch").field("sums", &self.wholes).finish_non_exhaustive()
    }
}

impl<P: Clone + Eq + Hash> MisereSearch<P> {
    /// Whether the player to move wins when the last move loses.
    pub fn first_player_wins<R: Options<P>>(
        &mut self,
        rules: &mut R,
        parts: &[P],
        budget: &mut Budget,
    ) -> Result<bool, R::Error> {
        budget.start();
        let whole = self.listings.whole(parts.iter().cloned());
        let mut extended = Extended { rules, listings: &mut self.listings, budget: budget.clone() };
        match self.wholes.first_player_wins(&mut extended, &whole, budget) {
            Ok(wins) => Ok(wins),
            Err(Fault::Other(error)) => Err(error),
            Err(Fault::Cycle(wholes)) => Err(cycle_of_parts(rules, &wholes, budget)),
        }
    }

    /// The place of a part, and what a winning move leaves of it, if there is such a move.
    pub fn winning_move<R: Options<P>>(
        &mut self,
        rules: &mut R,
        parts: &[P],
        budget: &mut Budget,
    ) -> Result<Option<(usize, Vec<P>)>, R::Error> {
        if !self.first_player_wins(rules, parts, budget)? {
            return Ok(None);
        }
        for (at, part) in parts.iter().enumerate() {
            self.listings.list(rules, part, budget)?;
            for option in self.listings.options[part].clone() {
                let after = [&parts[..at], &option, &parts[at + 1..]].concat();
                if !self.first_player_wins(rules, &after, budget)? {
                    return Ok(Some((at, option)));
                }
            }
        }
        Ok(None)
    }
}

/// The error for a cycle of sums, in which some part must go round a cycle of its own.
fn cycle_of_parts<P: Clone + Eq + Hash, R: Options<P>>(
    rules: &mut R,
    wholes: &[Whole<P>],
    budget: &mut Budget,
) -> R::Error {
    let parts = Vec::from_iter(wholes.iter().flat_map(Whole::parts).cloned());
    if parts.len() > wholes.len() {
        if let Err(error) = Search::default().table(rules, &parts, budget) {
            return error;
        }
    }
    RulesError::Cycle(parts).into()
}

impl<P> Whole<P> {
    fn parts(&self) -> &[P] {
        match self {
            Whole::One(part) => std::slice::from_ref(part),
            Whole::Several(parts) => parts,
        }
    }
}

impl<P: Clone + Eq + Hash> Listings<P> {
    fn whole(&self, parts: impl IntoIterator<Item = P>) -> Whole<P> {
        let mut parts = parts.into_iter();
        let mut parts = match (parts.next(), parts.next()) {
            (Some(only), None) => return Whole::One(only),
            (first, second) => Vec::from_iter(first.into_iter().chain(second).chain(parts)),
        };
        parts.retain(|part| self.options.get(part).is_none_or(|options| !options.is_empty()));
        parts.sort_by_key(|part| self.options.hasher().hash_one(part));
        match <[P; 1]>::try_from(parts) {
            Ok([only]) => Whole::One(only),
            Err(parts) => Whole::Several(parts.into()),
        }
    }

    /// What each move leaves of a sum whose parts have been listed.
    fn moves_in<'a, 'b>(
        &'a self,
        parts: &'b [P],
    ) -> impl Iterator<Item = Whole<P>> + use<'a, 'b, P> {
        let distinct = (0..parts.len()).filter(|&at| at == 0 || parts[at - 1] != parts[at]);
        distinct.flat_map(move |at| {
            let options = self.options.get(&parts[at]).into_iter().flatten();
            options.map(move |option| {
                self.whole(parts[..at].iter().chain(option).chain(&parts[at + 1..]).cloned())
            })
        })
    }

    fn list<R: Options<P>>(
        &mut self,
        rules: &mut R,
        part: &P,
        budget: &mut Budget,
    ) -> Result<(), R::Error> {
        budget.spend(LOOKUP_COST).map_err(RulesError::from)?;
        if self.options.contains_key(part) {
            return Ok(());
        }
        let (mut options, mut bytes) = (Vec::new(), self.bytes);
        for option in rules.of(part) {
            let parts = Vec::from_iter(option?);
            bytes += 3 * size_of::<Vec<P>>() + size_of_val(&parts[..]);
            bytes += parts.iter().map(R::owned_bytes).sum::<usize>();
            budget.spend(LOOKUP_COST).map_err(RulesError::from)?;
            budget.hold(bytes + peak_bytes(&self.options)).map_err(RulesError::from)?;
            options.push(parts);
        }
        self.bytes = bytes;
        self.options.insert(part.clone(), options);
        Ok(())
    }
}

/// The game with a move added at each end.
struct Extended<'a, P, R> {
    rules: &'a mut R,
    listings: &'a mut Listings<P>,
    budget: Budget,
}

enum Fault<P, E> {
    Cycle(Vec<Whole<P>>),
    Other(E),
}

impl<P, E: From<RulesError<P>>> From<RulesError<Whole<P>>> for Fault<P, E> {
    fn from(error: RulesError<Whole<P>>) -> Self {
        match error {
            RulesError::Cycle(wholes) => Fault::Cycle(wholes),
            RulesError::Exhausted(limit) => Fault::Other(RulesError::Exhausted(limit).into()),
        }
    }
}

impl<P: Clone + Eq + Hash, R: Options<P>> Options<Whole<P>> for Extended<'_, P, R> {
    type Error = Fault<P, R::Error>;
    type Parts = Option<Whole<P>>;

    fn of(&mut self, whole: &Whole<P>) -> impl Iterator<Item = Result<Self::Parts, Self::Error>> {
        let Extended { rules, listings, budget } = self;
        let (lone, listed) = match whole {
            // A part on its own is asked about once, so its options are not kept.
            Whole::One(part) => (Some(rules.of(part)), Ok(())),
            Whole::Several(parts) => {
                let listed = parts.iter().try_for_each(|part| listings.list(*rules, part, budget));
                (None, listed.and_then(|()| rules.poll()))
            }
        };
        let listings = &**listings;
        let in_sum = lone.is_none().then(|| listings.moves_in(whole.parts())).into_iter().flatten();
        let in_part = lone.into_iter().flatten().map(|option| Ok(listings.whole(option?)));
        let leaves = listed.err().map(Err).into_iter().chain(in_part).chain(in_sum.map(Ok));
        let mut options = leaves.map(|whole| whole.map(Some).map_err(Fault::Other)).peekable();
        // The added move leaves nothing.
        let added = options.peek().is_none().then_some(Ok(None));
        options.chain(added)
    }

    fn owned_bytes(whole: &Whole<P>) -> usize {
        let list = if let Whole::Several(parts) = whole { 32 + size_of_val(&**parts) } else { 0 };
        list + whole.parts().iter().map(R::owned_bytes).sum::<usize>()
    }
}
