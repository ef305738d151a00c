//! A drawing with its marks, as the screen and the paper show it.

use super::lines::outline;
use super::{Drawing, Mark, Marking, Node};
use crate::board::Row;
use crate::games::{self, sizes};
use crate::text::{Message, msg};

/// What fits a page of A4 or Letter in type of about 6.5 points.
const PAPER_WIDTH_EM: f32 = 76.0;
const PAPER_ROWS: usize = 24;
/// In a graph with more, the lines cannot be followed.
const PAPER_MOVES: usize = 80;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub nodes: Vec<NodeView>,
    pub columns: usize,
    pub rows: usize,
    /// Wide enough for the longest label.
    pub column_em: f32,
    pub is_joined: bool,
    /// Outlines for SVG, with a column and a row as their units: every move, those to a position
    /// that is marked lost from one that is marked, and those from the cursor.
    pub moves: String,
    pub winning_moves: String,
    pub own_moves: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeView {
    pub label: Message,
    pub mark: Option<Mark>,
    pub row: usize,
    pub column: f32,
    /// Its place among its parent's children, from 1, and how many those are.
    pub place: (usize, usize),
    /// Nothing where it has no branch.
    pub is_open: Option<bool>,
    pub is_cursor: bool,
    pub is_evidence: bool,
}

impl NodeView {
    /// "1, 2 (won)".
    pub fn name(&self) -> Message {
        msg!(TreeNode { position: self.label.clone(), mark: Mark::in_words(self.mark) })
    }
}

impl Picture {
    pub fn on_screen(marking: &Marking) -> Self {
        let (drawing, cursor) = (&marking.drawing, marking.cursor);
        let mut picture = Self::new(drawing, &marking.marks());
        picture.own_moves = outline(drawing, |from, _| from == cursor);
        picture.nodes[cursor].is_cursor = true;
        marking.evidence.iter().for_each(|&at| picture.nodes[at].is_evidence = true);
        picture
    }

    /// The sheet and its key, unless they could not be read. On the sheet only a closed
    /// branch has its mark, since that cannot be worked out from the page.
    pub fn on_paper(marking: &Marking) -> Option<[Self; 2]> {
        let picture = |is_marked: fn(&Node) -> bool| {
            let mark = |node: &Node| is_marked(node).then(|| marking.right_mark(&node.position));
            Self::new(&marking.drawing, &Vec::from_iter(marking.drawing.nodes.iter().map(mark)))
        };
        let drawing = &marking.drawing;
        let width = drawing.columns as f32 * column_em(drawing);
        let moves: usize = drawing.nodes.iter().map(|node| node.children.len()).sum();
        let is_tangled = drawing.is_joined() && moves > PAPER_MOVES;
        (width <= PAPER_WIDTH_EM && drawing.rows() <= PAPER_ROWS && !is_tangled)
            .then(|| [picture(Node::is_closed), picture(|_| true)])
    }

    fn new(drawing: &Drawing, marks: &[Option<Mark>]) -> Self {
        let view = |(node, &mark): (&Node, _)| NodeView {
            label: sizes(&node.position),
            mark,
            row: node.row,
            column: node.column,
            place: (1, 1),
            is_open: node.is_open(),
            ..NodeView::default()
        };
        let mut nodes: Vec<_> = drawing.nodes.iter().zip(marks).map(view).collect();
        for Node { children, .. } in &drawing.nodes {
            (1..).zip(children).for_each(|(place, &at)| nodes[at].place = (place, children.len()));
        }
        let wins = |from: usize, to: usize| marks[from].and(marks[to]).is_some_and(Mark::is_lost);
        Self {
            nodes,
            columns: drawing.columns,
            rows: drawing.rows(),
            column_em: column_em(drawing),
            is_joined: drawing.is_joined(),
            moves: outline(drawing, |_, _| true),
            winning_moves: outline(drawing, wins),
            own_moves: String::new(),
        }
    }
}

fn column_em(drawing: &Drawing) -> f32 {
    let width = |node: &Node| -> f32 {
        let of_row = |row: &Row| match row.count() {
            Some(count) => count.to_string().len() as f32 * 0.6,
            None => f32::from(row.length) * 0.8,
        };
        games::rows(&node.position).iter().map(|row| of_row(row) + 0.6).sum::<f32>() + 0.8
    };
    drawing.nodes.iter().map(width).fold(3.7, f32::max)
}
