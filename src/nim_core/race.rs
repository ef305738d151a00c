use super::{Amounts, PositionError, limits, subtraction::fill_values};

/// A count upwards, in which a move adds an allowed amount and may not pass the target.
///
/// ```
/// use nim::nim_core::{Amounts, Part, Position, Race, Rules};
///
/// let race = Race::new(23, Amounts::new(&[1, 2, 3, 4])?)?;
/// let moves = Position::from(Part::Race(race)).winning_moves(Rules::Normal);
/// assert!(matches!(moves[0].to(), Part::Race(after) if after.total() == 3));
/// # Ok::<(), nim::nim_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Race {
    total: u8,
    target: u8,
    amounts: Amounts,
}

impl Race {
    /// The nearest target.
    pub const MIN: u8 = limits::LEAST_TARGET;
    /// The furthest target.
    pub const MAX: u8 = limits::MOST_TARGET;

    /// A race from 0 to a `target` between [`Self::MIN`] and [`Self::MAX`].
    pub fn new(target: u64, amounts: Amounts) -> Result<Self, PositionError> {
        match u8::try_from(target) {
            Ok(target @ Self::MIN..=Self::MAX) => Ok(Self { total: 0, target, amounts }),
            _ => Err(PositionError::BadTarget(target)),
        }
    }

    /// The last number that was said.
    pub fn total(self) -> u8 {
        self.total
    }

    /// The number that no move may pass.
    pub fn target(self) -> u8 {
        self.target
    }

    /// What a move may add.
    pub fn amounts(self) -> Amounts {
        self.amounts
    }

    /// The race after adding `amount`, unless that passes the target.
    pub(super) fn plus(self, amount: u8) -> Option<Self> {
        let total = self.total + amount;
        (total <= self.target).then_some(Self { total, ..self })
    }

    /// That of a subtraction heap of the numbers still to be said.
    pub(super) fn grundy(self) -> u8 {
        let to_go = usize::from(self.target - self.total);
        let mut values = vec![0; to_go + 1];
        fill_values(&mut values, &self.amounts.iter().map(u64::from).collect::<Vec<_>>());
        values[to_go]
    }
}
