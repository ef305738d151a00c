use super::{Level, Move, Position, Rules};
use rand::Rng;
use rand::seq::IndexedRandom;

/// An opponent that plays Nim perfectly but for one habit. The last stone wins.
///
/// ```
/// use nim::nim_core::{Habit, Position, Rules};
///
/// // Taking 2 from 3, 3 should lose. But whichever stone the Fox takes, it gives the win away.
/// let start = Position::nim(&[3, 3])?;
/// let left = Position::nim(&[1, 3])?;
/// let opening = start.moves().into_iter().find(|&m| start.play(m).as_ref() == Some(&left)).unwrap();
/// for answer in Habit::Fox.answers(&start, opening) {
///     assert!(left.play(answer).unwrap().is_won(Rules::Normal));
/// }
/// # Ok::<(), nim::nim_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Habit {
    /// Takes one stone, while two or more heaps remain.
    Fox,
    /// Empties the largest heap, while three or more remain.
    Heron,
    /// Takes as many as were just taken from another heap, when it can and two or more remain.
    Badger,
    /// Makes two non-empty heaps equal, when it can.
    Owl,
}

impl Habit {
    /// The moves that the habit leads to once `played` has been made in `before`.
    /// There are none where it does not apply.
    pub fn answers(self, before: &Position, played: Move) -> Vec<Move> {
        let Some(position) = before.play(played) else { return Vec::new() };
        let sizes: Vec<u64> = position.parts().iter().map(|heap| heap.grundy().0).collect();
        let remaining = sizes.iter().filter(|&&size| size > 0).count();
        let taken = before.parts()[played.part()].grundy().0.abs_diff(sizes[played.part()]);
        let fits = |answer: &Move| {
            let (from, to) = (sizes[answer.part()], answer.to().grundy().0);
            match self {
                Self::Fox => remaining >= 2 && to + 1 == from,
                Self::Heron => remaining >= 3 && to == 0 && sizes.iter().max() == Some(&from),
                Self::Badger => {
                    remaining >= 2 && answer.part() != played.part() && to + taken == from
                }
                Self::Owl => to > 0 && sizes.contains(&to),
            }
        };
        position.moves().into_iter().filter(fits).collect()
    }

    /// One of those moves at random, or else Perfect's. `None` when the game is over.
    pub fn choose(self, before: &Position, played: Move, rng: &mut impl Rng) -> Option<Move> {
        match self.answers(before, played).choose(rng) {
            Some(&answer) => Some(answer),
            None => Level::Perfect.choose(&before.play(played)?, Rules::Normal, rng),
        }
    }
}
