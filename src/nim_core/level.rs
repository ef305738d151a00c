use super::{Move, Part, Position, Rules};
use rand::{Rng, RngExt};

/// How well the computer plays.
///
/// ```
/// use nim::nim_core::{Level, Position, Rules};
/// use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
///
/// let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
/// let position = Position::nim(&[3, 5, 7])?;
/// let chosen = Level::Perfect.choose(&position, Rules::Misere, &mut rng);
/// assert!(chosen.is_some_and(|m| position.winning_moves(Rules::Misere).contains(&m)));
/// # Ok::<(), nim::nim_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move, each as likely as the next.
    Easy,
    /// Seven times in ten a winning move, where one exists; otherwise as `Easy`.
    Medium,
    /// A winning move. When lost, a small one, to give the other player many chances to slip.
    Perfect,
}

impl Level {
    /// This level's move, or `None` when the game is over.
    pub fn choose(self, position: &Position, rules: Rules, rng: &mut impl Rng) -> Option<Move> {
        let won = position.is_won(rules);
        let moves = match self {
            Self::Perfect if won => position.winning_moves(rules),
            Self::Perfect => position.moves_to(Part::small_options),
            Self::Medium if won && rng.random_range(0..10u32) < 7 => position.winning_moves(rules),
            Self::Medium | Self::Easy => position.moves(),
        };
        (!moves.is_empty()).then(|| moves[rng.random_range(0..moves.len() as u32) as usize])
    }
}
