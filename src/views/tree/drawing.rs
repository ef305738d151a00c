//! Which positions are drawn, and where: the open branches of the tree, or the whole graph.

use super::graph::Graph;
use crate::games::options;
use crate::nim_core::Position;
use std::collections::BTreeSet;

/// The most positions that are drawn at once.
pub const MOST_DRAWN: usize = 400;
/// A branch opens to as many levels as fit this many columns, and always to one.
const LEGIBLE_COLUMNS: usize = 12;

/// The index of each move on the way from the start.
pub type Path = Vec<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub position: Position,
    /// Nothing in a graph, where many ways lead to one position.
    pub path: Option<Path>,
    /// The indexes of the nodes that it leads to, where those are drawn.
    pub children: Vec<usize>,
    pub row: usize,
    /// That of its middle.
    pub column: f32,
}

impl Node {
    /// Whether it has moves that are not drawn.
    pub fn is_closed(&self) -> bool {
        self.children.is_empty() && !self.position.is_over()
    }

    /// Nothing at a leaf or in a graph, where there is no branch to open or close.
    pub fn is_open(&self) -> Option<bool> {
        (self.path.is_some() && !self.position.is_over()).then(|| !self.is_closed())
    }
}

/// The start comes first, and every node before its children.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub nodes: Vec<Node>,
    pub columns: usize,
}

impl Drawing {
    pub fn of_tree(start: &Position, open: &BTreeSet<Path>) -> Self {
        let mut drawing = Self { nodes: Vec::new(), columns: 0 };
        drawing.add_branch(start.clone(), Path::new(), open);
        drawing
    }

    /// Each leaf has a column, and each other node stands over the middle of its children.
    fn add_branch(&mut self, position: Position, path: Path, open: &BTreeSet<Path>) -> usize {
        let (index, row) = (self.nodes.len(), path.len());
        let below = if open.contains(&path) { branches(&position, &path) } else { Vec::new() };
        let column = self.columns as f32 + 0.5;
        self.nodes.push(Node { position, path: Some(path), children: Vec::new(), row, column });
        let children: Vec<_> =
            below.into_iter().map(|(child, path)| self.add_branch(child, path, open)).collect();
        match children.first().zip(children.last()) {
            Some((&first, &last)) => {
                self.nodes[index].column =
                    self.nodes[first].column.midpoint(self.nodes[last].column)
            }
            None => self.columns += 1,
        }
        self.nodes[index].children = children;
        index
    }

    /// A position's row is the length of the longest way to it, so that every move leads down.
    /// Nothing if there are too many to draw.
    pub fn of_graph(start: &Position) -> Option<Self> {
        let positions = Graph::of(start, MOST_DRAWN)?.positions;
        let mut rows = vec![0; positions.len()];
        for (at, (_, children)) in positions.iter().enumerate().rev() {
            children.iter().for_each(|&child| rows[child] = rows[child].max(rows[at] + 1));
        }
        let mut order: Vec<usize> = (0..positions.len()).collect();
        order.sort_by_key(|&at| rows[at]);
        let in_rows = || order.chunk_by(|&first, &second| rows[first] == rows[second]);
        // A column at each side is room for the moves that bend around a row.
        let columns = in_rows().map(<[usize]>::len).max()? + 2;
        let mut nodes = Vec::new();
        for row in in_rows() {
            for (place, &at) in row.iter().enumerate() {
                let (position, moves) = &positions[at];
                nodes.push(Node {
                    position: position.clone(),
                    path: None,
                    children: (0..order.len()).filter(|&it| moves.contains(&order[it])).collect(),
                    row: rows[at],
                    column: (columns - row.len()) as f32 / 2.0 + place as f32 + 0.5,
                });
            }
        }
        Some(Self { nodes, columns })
    }

    pub fn is_joined(&self) -> bool {
        self.nodes[0].path.is_none()
    }

    pub fn rows(&self) -> usize {
        self.nodes.iter().map(|node| node.row + 1).max().unwrap_or_default()
    }

    /// In a graph, the nearest of its parents.
    pub fn parent(&self, index: usize) -> Option<usize> {
        self.nodes.iter().rposition(|node| node.children.contains(&index))
    }
}

fn branches(position: &Position, path: &Path) -> Vec<(Position, Path)> {
    options(position)
        .into_iter()
        .zip(0..)
        .map(|(it, at)| (it, [path, &[at][..]].concat()))
        .collect()
}

/// The paths to open, for the branch from `position` to show as deep as is legible.
pub fn legible_paths(position: &Position, path: &Path) -> Vec<Path> {
    let (mut open, mut level, mut ended) = (vec![path.clone()], branches(position, path), 0);
    while !level.is_empty() {
        let moves = level.iter().map(|(position, _)| position.moves().len());
        if ended + moves.clone().map(|count| count.max(1)).sum::<usize>() > LEGIBLE_COLUMNS {
            break;
        }
        ended += moves.filter(|&count| count == 0).count();
        open.extend(level.iter().map(|(_, path)| path.clone()));
        level = level.iter().flat_map(|(position, path)| branches(position, path)).collect();
    }
    open
}
