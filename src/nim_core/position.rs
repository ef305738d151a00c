use super::{Nimber, Part, PositionError, Rules, limits, verdict::Sum};

/// Parts side by side. The player to move changes any one of them.
///
/// ```
/// use nim::nim_core::{Part, Position, Rules};
///
/// // A Nim heap of 1 beside a Wythoff pair of Grundy value 1: the two cancel out.
/// let mixed = Position::new(vec![Part::heap(1)?, Part::wythoff(2, 2)?])?;
/// assert!(!mixed.is_won(Rules::Normal));
/// assert!(mixed.is_won(Rules::Misere));
/// # Ok::<(), nim::nim_core::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    parts: Vec<Part>,
}

/// The replacement of one part by one of its options. Only a [`Position`] can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    part: usize,
    to: Part,
}

impl Move {
    /// The index of the part that changes, from 0.
    pub fn part(&self) -> usize {
        self.part
    }

    /// What that part becomes.
    pub fn to(&self) -> Part {
        self.to
    }
}

impl Position {
    /// The most parts in a position.
    pub const MAX_PARTS: usize = limits::MOST_PARTS;

    /// A position of 1 to [`Self::MAX_PARTS`] parts, of any kinds.
    pub fn new(parts: Vec<Part>) -> Result<Self, PositionError> {
        match parts.len() {
            0 => Err(PositionError::NoParts),
            1..=Self::MAX_PARTS => Ok(Self { parts }),
            count => Err(PositionError::TooManyParts(count)),
        }
    }

    /// A position of Nim heaps.
    pub fn nim(heaps: &[u64]) -> Result<Self, PositionError> {
        let mut parts = Vec::new();
        for &stones in heaps {
            parts.push(Part::heap(stones)?);
        }
        Self::new(parts)
    }

    /// The parts, in order. One with no move left keeps its place.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Whether both have the same parts, in any order.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let count = |parts: &[Part], part| parts.iter().filter(|it| *it == part).count();
        self.parts.len() == other.parts.len()
            && self.parts.iter().all(|part| count(&self.parts, part) == count(&other.parts, part))
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        self.parts.iter().all(Part::is_over)
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        self.moves_to(Part::options)
    }

    pub(super) fn moves_to(&self, options: fn(&Part) -> Vec<Part>) -> Vec<Move> {
        let mut moves = Vec::new();
        for (part, from) in self.parts.iter().enumerate() {
            for to in options(from) {
                moves.push(Move { part, to });
            }
        }
        moves
    }

    /// The position after `chosen`, or `None` if that move is not legal here.
    pub fn play(&self, chosen: Move) -> Option<Self> {
        self.parts.get(chosen.part)?.options().contains(&chosen.to).then(|| {
            let mut after = self.clone();
            after.parts[chosen.part] = chosen.to;
            after
        })
    }

    /// Whether `chosen` is legal here, and leaves no move.
    pub(crate) fn is_ended_by(&self, chosen: Move) -> bool {
        self.play(chosen).is_some_and(|after| after.is_over())
    }

    /// The XOR of the parts' Grundy values. In Nim those are the heap sizes.
    pub fn nim_sum(&self) -> Nimber {
        self.sum().nim_sum
    }

    /// Whether the player to move can force a win. In misère, a player with no move has won.
    pub fn is_won(&self, rules: Rules) -> bool {
        self.sum().is_won(rules)
    }

    /// Whether this is a misère ending, where the verdict of normal play is reversed.
    pub(crate) fn is_reversed(&self, rules: Rules) -> bool {
        self.sum().is_reversed(rules)
    }

    /// Every move that leaves the other player lost.
    pub fn winning_moves(&self, rules: Rules) -> Vec<Move> {
        let sum = self.sum();
        let mut moves = self.moves();
        moves.retain(|m| sum.wins_by(self.parts[m.part].value(), m.to.value(), rules));
        moves
    }

    fn sum(&self) -> Sum {
        Sum::of(self.parts.iter().map(Part::value))
    }
}

impl From<Part> for Position {
    fn from(part: Part) -> Self {
        Self { parts: vec![part] }
    }
}
