//! Who wins a sum of partisan games, without the sum's canonical form.
//!
//! # The idea
//!
//! A sum's canonical form can be exponentially larger than its parts, but no question about play
//! needs it. A side wins as the second player just if it likes the sum at least as well as 0. The
//! outcome is that question once for each side, and a move wins if the mover likes what it leaves.
//! So the parts are kept apart, and what is known of each is added up. That answers most questions
//! at once. The rest are searched by the rules of a sum, where the same facts cut off most lines.
//!
//! # The source
//!
//! The theorems are in Siegel, *Combinatorial Game Theory*, chapter II, and are stated where they are
//! used. Sums as simple as those of `{a||b|c}` are NP-hard, so the worst case is exponential.
//!
//! # Words
//!
//! - A **term** is a part that is not a number, ups and a nimber. It is a canonical form, or a
//!   position whose value is not known and which is searched by its game's rules.
//! - A **combination** is a number, ups and a nimber, plus each term some number of times. A count
//!   below 0 stands for the term's negative, so that `G + (-G)` cancels as the counts are added.
//! - A **change** is what a move adds to a combination: the part after it, less the part before.
//! - A side's **worst stop** is the number that best play reaches if the opponent starts, as the
//!   side sees it. If that is above 0 the side wins as the second player, and if below, it loses.
//! - A term is **hot** if its temperature is above 0. A **switch** is `{t|-t}` for a number t.
//!
//! # The steps
//!
//! 1. Turn each part into a combination (`table.rs`), and find each term's stops, mean, temperature
//!    and atomic weight once (`profile.rs`).
//! 2. Add those up, and see if they decide the question (`totals.rs`). The totals of the whole sum
//!    are kept, so that a question about one move does not cost a pass over all its terms
//!    (`whole.rs`).
//! 3. If not, and all positions are of one game, ask if that has a search of its own
//!    (`own_search.rs`). Otherwise try the opponent's moves, the hottest first, and go back to step 2
//!    (`play.rs`). Each answer is kept (`answers.rs`).
//! 4. Some sums are hard to search and yet have a small canonical form. So a long search takes turns
//!    with working out that form, and goes on with whichever gets there first (`race.rs`).

mod answers;
mod combination;
mod own_search;
mod pace;
mod play;
mod profile;
mod race;
mod switches;
mod table;
mod thresholds;
mod totals;
mod whole;

pub(super) use crate::game::search::combination::Combination;
pub(super) use crate::game::search::thresholds::WinningStars;
pub(crate) use crate::game::search::totals::StopBounds;
pub(super) use crate::game::search::whole::Whole;
