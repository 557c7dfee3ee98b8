//! A count of moves, with the first few of them.

use crate::budget::Exhausted;

/// Counts moves and lists some, since a position may have 10^18 that win.
///
/// ```
/// let mut tally = sprague::game::Tally::new(2);
/// tally.add(['a'])?;
/// tally.add_counted(1 << 60, 'b'..)?;
/// assert_eq!((tally.count(), tally.listed()), (1 + (1 << 60), &['a', 'b'][..]));
/// # Ok::<(), sprague::Exhausted>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tally<M> {
    listed: Vec<M>,
    count: u128,
    most: usize,
    /// How many moves the list can hold.
    room: usize,
}

impl<M> Tally<M> {
    /// A tally that lists the first `most` moves.
    pub fn new(most: usize) -> Self {
        Tally {
            listed: Vec::new(),
            count: 0,
            most,
            room: isize::MAX as usize / size_of::<M>().max(1),
        }
    }

    /// Makes it an error, [`Exhausted::TooManyMoves`], to have to list more than `room` moves.
    #[must_use]
    pub fn within(self, room: usize) -> Self {
        Tally { room: room.min(self.room), ..self }
    }

    /// How many moves there are.
    pub fn count(&self) -> u128 {
        self.count
    }

    /// The first of them.
    pub fn listed(&self) -> &[M] {
        &self.listed
    }

    /// The first of them, to keep.
    pub fn into_listed(self) -> Vec<M> {
        self.listed
    }

    /// Counts `moves` one by one, and lists those that are wanted.
    pub fn add(&mut self, moves: impl IntoIterator<Item = M>) -> Result<(), Exhausted> {
        let mut moves = moves.into_iter().fuse();
        for each in moves.by_ref().take(self.most - self.listed.len()) {
            self.add_counted(1, [each])?;
        }
        self.add_counted(moves.count() as u128, [])
    }

    /// Adds `count` moves, and takes from `moves` only those that it lists.
    pub fn add_counted(
        &mut self,
        count: u128,
        moves: impl IntoIterator<Item = M>,
    ) -> Result<(), Exhausted> {
        let wanted = self.wanted_of(count)?;
        self.count = self.count.checked_add(count).ok_or(Exhausted::TooManyToCount)?;
        self.listed.extend(moves.into_iter().take(wanted));
        Ok(())
    }

    /// How many of `count` more moves it will list.
    pub(crate) fn wanted_of(&self, count: u128) -> Result<usize, Exhausted> {
        let wanted = count.min((self.most - self.listed.len()) as u128) as usize;
        if wanted > self.room - self.listed.len() {
            return Err(Exhausted::TooManyMoves);
        }
        Ok(wanted)
    }

    /// An empty tally for one part's moves, which lists what this one still wants, or at least one.
    pub fn for_part<N>(&self) -> Tally<N> {
        let listed = self.listed.len();
        Tally::new((self.most - listed).max(1)).within((self.room - listed).max(1))
    }

    /// Adds the moves of a tally from [`Tally::for_part`].
    pub fn merge<N>(
        &mut self,
        part: Tally<N>,
        convert: impl FnMut(N) -> M,
    ) -> Result<(), Exhausted> {
        self.add_counted(part.count, part.listed.into_iter().map(convert))
    }
}
