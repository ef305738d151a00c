//! The positions that can follow one, with equal ones joined.

use crate::games::{heap_size, options};
use crate::nim_core::{Part, Position};
use std::collections::HashMap;

/// The one position that stands for all that differ only in the order of one game's heaps.
pub fn joined(position: &Position) -> Position {
    let is_same_game = |first: &Part, second: &Part| match (first, second) {
        (Part::Heap(_), Part::Heap(_)) => true,
        (Part::Subtraction(_, first), Part::Subtraction(_, second)) => first == second,
        _ => false,
    };
    let mut parts = position.parts().to_vec();
    for at in 0..parts.len() {
        if let Part::Wythoff(first, second) = parts[at]
            && first.count() > second.count()
        {
            parts[at] = Part::Wythoff(second, first);
        }
        for later in at + 1..parts.len() {
            let (own, other) = (&parts[at], &parts[later]);
            if is_same_game(own, other) && heap_size(own) > heap_size(other) {
                parts.swap(at, later);
            }
        }
    }
    Position::new(parts).unwrap_or_else(|_| position.clone())
}

/// Each different position comes after all that it leads to, so the start is last.
#[derive(Default)]
pub struct Graph {
    /// With the index that each of its moves leads to. Two moves may lead to the same.
    pub positions: Vec<(Position, Vec<usize>)>,
    indexes: HashMap<Position, usize>,
}

impl Graph {
    /// Nothing if there are more than `most` different positions.
    pub fn of(start: &Position, most: usize) -> Option<Self> {
        let mut graph = Self::default();
        graph.add(joined(start), most)?;
        Some(graph)
    }

    fn add(&mut self, position: Position, most: usize) -> Option<usize> {
        if let Some(&index) = self.indexes.get(&position) {
            return Some(index);
        }
        let options = options(&position);
        let children =
            options.iter().map(|it| self.add(joined(it), most)).collect::<Option<_>>()?;
        let index = self.positions.len();
        self.indexes.insert(position.clone(), index);
        self.positions.push((position, children));
        (index < most).then_some(index)
    }
}
