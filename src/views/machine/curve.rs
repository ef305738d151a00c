//! The machine's results over time, as the curve and its table both give them.

/// The most points on the curve.
const MOST_POINTS: usize = 20;
/// A share is taken over this many games at least, where there have been so many.
const LEAST_STRETCH: usize = 10;

/// Some games in a row, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub first: usize,
    pub last: usize,
    pub won: usize,
}

impl Stretch {
    pub fn ending_at(last: usize, length: usize, results: &[bool]) -> Self {
        let before = last.saturating_sub(length);
        Self {
            first: before + 1,
            last,
            won: results[before..last].iter().filter(|&&it| it).count(),
        }
    }

    /// The last few games.
    pub fn latest(results: &[bool]) -> Self {
        Self::ending_at(results.len(), LEAST_STRETCH, results)
    }

    /// One ends at each multiple of a round number, and one at the last game.
    pub fn all(results: &[bool]) -> Vec<Self> {
        let count = results.len();
        let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
        let step = steps.into_iter().find(|step| count <= step * MOST_POINTS).unwrap_or(1_000);
        let ends = (1..=count).filter(|end| end % step == 0 || *end == count);
        ends.map(|last| Self::ending_at(last, step.max(LEAST_STRETCH), results)).collect()
    }

    pub fn games(self) -> usize {
        self.last + 1 - self.first
    }

    /// Rounded down, so that 100 means all.
    pub fn percent(self) -> usize {
        self.won * 100 / self.games().max(1)
    }
}
