//! The moves of a drawing as lines, with a column and a row as their units.

use super::{Drawing, Node};

/// How far a line's ends are from the middles of their nodes. The nodes always cover that much.
const INSET: f32 = 0.22;
/// How far to one side a line may be pulled, least first.
const BENDS: [f32; 9] = [0.0, 0.8, -0.8, 1.5, -1.5, 2.2, -2.2, 2.9, -2.9];
/// In a graph of more positions than this, no bend would keep a line clear.
const MOST_AVOIDED: usize = 60;

/// An outline for SVG of each move that `is_drawn`, by the indexes of its two nodes.
pub fn outline(drawing: &Drawing, is_drawn: impl Fn(usize, usize) -> bool) -> String {
    let (nodes, mut outline) = (&drawing.nodes, String::new());
    for (at, from) in nodes.iter().enumerate() {
        for to in from.children.iter().filter(|&&to| is_drawn(at, to)).map(|&to| &nodes[to]) {
            let (top, bottom) = (from.row as f32 + 0.5 + INSET, to.row as f32 + 0.5 - INSET);
            let bend = if nodes.len() > MOST_AVOIDED { 0.0 } else { bend(from, to, nodes) };
            let (x, y) = (from.column.midpoint(to.column) + bend, top.midpoint(bottom));
            outline += &format!("M{} {top}Q{x} {y} {} {bottom}", from.column, to.column);
        }
    }
    outline
}

/// A move that passes a row bends as little as keeps it clear of the positions there, at which it
/// would otherwise seem to end.
fn bend(from: &Node, to: &Node, nodes: &[Node]) -> f32 {
    let passed = || nodes.iter().filter(|node| from.row < node.row && node.row < to.row);
    let touched = |bend: f32| {
        let touches = |node: &&Node| {
            let along = (node.row - from.row) as f32 / (to.row - from.row) as f32;
            let straight = from.column + (to.column - from.column) * along;
            (straight + 2.0 * along * (1.0 - along) * bend - node.column).abs() < 0.6
        };
        passed().filter(touches).count()
    };
    // Taking turns at which side comes first spreads the lines of a single pile.
    let side = if from.row.is_multiple_of(2) { 1.0 } else { -1.0 };
    BENDS.into_iter().map(|bend| bend * side).min_by_key(|&bend| touched(bend)).unwrap_or_default()
}
