//! A tree with a learner at it: its open branches, its marks, and the position that is asked about.

use super::drawing::{Drawing, MOST_DRAWN, Node, legible_paths};
use super::mark::{MOST_NAMED, Mark, MarkKind, Reason};
use super::work::{Marked, Work};
use crate::games::{options, sizes};
use crate::nim_core::{Position, Rules};
use crate::text::{Join, Message, msg};

/// What the keys of a tree do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Previous,
    Next,
    First,
    Last,
    /// Open the branch, or else go to its first child.
    In,
    /// Close the branch, or else go to its parent.
    Out,
}

pub struct Marking {
    start: Position,
    rules: Rules,
    pub mark_kind: MarkKind,
    pub drawing: Drawing,
    pub work: Work,
    /// The index of the node that is asked about.
    pub cursor: usize,
    /// Those of the nodes that the feedback points to.
    pub evidence: Vec<usize>,
    /// The answer to the last thing that was done.
    pub feedback: Message,
}

impl Marking {
    pub fn new(start: Position, rules: Rules, mark_kind: MarkKind, work: Work) -> Self {
        let mut marking = Self {
            drawing: Drawing::of_tree(&start, &work.open),
            start,
            rules,
            mark_kind,
            work,
            cursor: 0,
            evidence: Vec::new(),
            feedback: Message::default(),
        };
        marking.open_branch();
        marking.begin();
        marking
    }

    /// Where there is no leaf to begin at, the start is what to look at.
    fn begin(&mut self) {
        self.cursor = 0;
        self.advance();
        if self.node().is_closed() {
            self.cursor = 0;
        }
    }

    /// The one that is asked about.
    pub fn node(&self) -> &Node {
        &self.drawing.nodes[self.cursor]
    }

    pub fn right_mark(&self, position: &Position) -> Mark {
        Mark::of(position, self.rules, self.mark_kind)
    }

    /// The mark of each node that is drawn.
    pub fn marks(&self) -> Vec<Option<Mark>> {
        let marked = self.work.marked(self.mark_kind);
        let mark = |node: &Node| marked.has(node).then(|| self.right_mark(&node.position));
        self.drawing.nodes.iter().map(mark).collect()
    }

    /// Forgets what was said about the last thing that was done.
    pub fn clear_feedback(&mut self) {
        (self.feedback, self.evidence) = Default::default();
    }

    pub fn select(&mut self, index: usize) {
        if index < self.drawing.nodes.len() {
            self.cursor = index;
            self.open_branch();
        }
    }

    pub fn step(&mut self, step: Step) {
        let last = self.drawing.nodes.len() - 1;
        match (step, self.node().is_open()) {
            (Step::Previous, _) => self.cursor = self.cursor.saturating_sub(1),
            (Step::Next, _) => self.cursor = last.min(self.cursor + 1),
            (Step::First, _) => self.cursor = 0,
            (Step::Last, _) => self.cursor = last,
            (Step::In, Some(false)) | (Step::Out, Some(true)) => self.toggle_branch(),
            (Step::In, _) => self.cursor = *self.node().children.first().unwrap_or(&self.cursor),
            (Step::Out, _) => self.cursor = self.drawing.parent(self.cursor).unwrap_or(0),
        }
    }

    pub fn toggle_branch(&mut self) {
        match (self.node().is_open(), self.node().path.clone()) {
            (Some(true), Some(path)) => {
                self.work.open.retain(|it| !it.starts_with(&path));
                self.drawing = Drawing::of_tree(&self.start, &self.work.open);
            }
            _ => self.open_branch(),
        }
    }

    /// The cursor keeps its index, since a branch is drawn after its own node.
    fn open_branch(&mut self) {
        let (Some(false), Node { position, path: Some(path), .. }) =
            (self.node().is_open(), self.node())
        else {
            return;
        };
        let open = self.work.open.iter().cloned().chain(legible_paths(position, path)).collect();
        match Drawing::of_tree(&self.start, &open) {
            drawing if drawing.nodes.len() > MOST_DRAWN => {
                self.feedback = msg!(TreeTooLargeToOpen { most: MOST_DRAWN })
            }
            drawing => (self.drawing, self.work.open) = (drawing, open),
        }
    }

    /// Once equal positions have been joined, a mark on one is a mark on all.
    pub fn join(&mut self, is_joined: bool) {
        let drawing = match is_joined {
            true => Drawing::of_graph(&self.start),
            false => Some(Drawing::of_tree(&self.start, &self.work.open)),
        };
        let Some(drawing) = drawing else {
            self.feedback = msg!(TreeTooLargeToJoin { most: MOST_DRAWN });
            return;
        };
        self.work.join();
        let count = drawing.nodes.len();
        self.feedback =
            if is_joined { msg!(TreeJoined { count }) } else { msg!(TreeUnjoined { count }) };
        self.drawing = drawing;
        self.begin();
    }

    pub fn ask(&mut self, mark_kind: MarkKind) {
        self.mark_kind = mark_kind;
        self.begin();
    }

    pub fn answer(&mut self, said: Mark) {
        let right = self.right_mark(&self.node().position);
        if said == right {
            self.feedback = msg!(TreeRight) + right.claim(&self.node().position);
            return self.mark();
        }
        self.open_branch();
        let Reason { text, evidence } = right.disproof(said, &self.options(), self.rules);
        self.feedback = msg!(TreeSlip) + text;
        self.evidence =
            evidence.iter().filter_map(|&at| self.node().children.get(at).copied()).collect();
    }

    /// Marks the next position that has no mark, and says why.
    pub fn show_one(&mut self) {
        if self.marks()[self.cursor].is_some() {
            self.advance();
        }
        let right = self.right_mark(&self.node().position);
        self.feedback =
            right.claim(&self.node().position) + right.reason(&self.options(), self.rules).text;
        self.mark();
    }

    pub fn mark_all(&mut self) {
        self.work.marked_mut(self.mark_kind).is_all = true;
        self.cursor = 0;
        self.feedback = self.conclusion();
    }

    pub fn clear(&mut self) {
        *self.work.marked_mut(self.mark_kind) = Marked::default();
        self.feedback = msg!(Cleared);
        self.begin();
    }

    /// What the cursor's position leads to, in the order of its children, with the right marks.
    fn options(&self) -> Vec<(Position, Mark)> {
        let Node { position, children, .. } = self.node();
        let drawn = children.iter().map(|&child| self.drawing.nodes[child].position.clone());
        let all = if children.is_empty() { options(position) } else { drawn.collect() };
        all.into_iter().map(|it| (it.clone(), self.right_mark(&it))).collect()
    }

    fn mark(&mut self) {
        self.work.marked_mut(self.mark_kind).add(&self.drawing.nodes[self.cursor]);
        if self.cursor == 0 {
            self.feedback = self.feedback.clone() + self.conclusion();
        }
        self.advance();
    }

    fn conclusion(&self) -> Message {
        match self.start.is_won(self.rules) {
            true => msg!(TreeFirstWins),
            false => msg!(TreeSecondWins),
        }
    }

    /// Goes to the nearest position that has no mark and whose children all have theirs. So the
    /// cursor works up from the leaves, and comes to a closed branch when nothing nearer is left.
    fn advance(&mut self) {
        let (nodes, marks) = (&self.drawing.nodes, self.marks());
        let is_ready = |&at: &usize| {
            marks[at].is_none() && nodes[at].children.iter().all(|&child| marks[child].is_some())
        };
        let nearness = |at: &usize| {
            let is_parent = nodes[*at].children.contains(&self.cursor);
            (!is_parent, *at < self.cursor, at.abs_diff(self.cursor))
        };
        self.cursor = (0..nodes.len()).filter(is_ready).min_by_key(nearness).unwrap_or(0);
    }

    /// What the cursor's position leads to, with the marks that those have.
    pub fn prompt(&self) -> Message {
        let (node, marks) = (self.node(), self.marks());
        let child = |&at: &usize| {
            let position = sizes(&self.drawing.nodes[at].position);
            msg!(TreeNode { position, mark: Mark::in_words(marks[at]) })
        };
        let position = sizes(&node.position);
        match node.children.len() {
            0 if node.is_closed() => {
                msg!(TreeClosed { position, count: node.position.moves().len() })
            }
            0 => msg!(TreeLeaf { position }),
            count if count > MOST_NAMED => {
                let marked = node.children.iter().filter(|&&at| marks[at].is_some()).count();
                msg!(TreeLeadsToMany { position, count, marked })
            }
            _ => {
                let children = node.children.iter().map(child).collect();
                msg!(TreeLeadsTo { position, children: Message::List(Join::Semicolons, children) })
            }
        }
    }
}
