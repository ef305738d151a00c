//! The tree's link: a position as on Play, what to mark it with, and whether to join it.

use super::MarkKind;
use crate::games::{Kind, Random};
use crate::notation::{Choice, QueryReader, amounts, choice};
use crate::session::Game;
use crate::setup::{Link, Setup, link};
use crate::text::Message;

/// What the page shows where its link names no position.
const USUAL: &str = "?heaps=1-2";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Tree,
    Graph,
}

choice!(Layout { Tree => ("tree", BackToTree), Graph => ("graph", JoinPositions) });

pub struct TreeLink {
    /// Its position is the tree's start.
    pub game: Game,
    pub mark_kind: MarkKind,
    pub layout: Layout,
}

impl TreeLink {
    /// With a notice for each thing that was not used.
    pub fn read(query: &str, random: &mut Random) -> (Self, Vec<Message>) {
        let whole = link::on_page(query, &link::read(USUAL).setup);
        let (Link { setup, moves, notices }, mut reader) =
            (link::read(&whole), QueryReader::new(query));
        let link = Self {
            game: Game::deal(setup, random).linked(&moves),
            mark_kind: reader.choice("marks", MarkKind::Outcomes),
            layout: reader.choice("as", Layout::Tree),
        };
        (link, [notices, reader.notices].concat())
    }

    /// The query of the position alone. Unlike Play's it always has the start, since the usual
    /// one there is not this page's.
    pub fn position(&self) -> String {
        let setup = self.game.drawn_setup();
        let (rulebook, usual) = (self.game.rulebook(), Setup::of(setup.kind));
        let pairs = [
            Some((rulebook.start_field().parameter(), setup.written_start())),
            rulebook.has_amounts().then(|| ("take", amounts::write(&setup.take))),
            (setup.kind != Kind::Nim).then(|| ("game", setup.kind.key().to_owned())),
            (setup.pieces != usual.pieces).then(|| ("pieces", setup.pieces.key().to_owned())),
            (setup.rules != usual.rules).then(|| ("rules", setup.rules.key().to_owned())),
        ];
        let pairs: Vec<_> =
            pairs.into_iter().flatten().map(|(name, it)| format!("{name}={it}")).collect();
        self.game.with_moves(format!("?{}", pairs.join("&")), self.game.played())
    }

    pub fn write(&self) -> String {
        let marks = if self.mark_kind == MarkKind::Values { "&marks=values" } else { "" };
        let layout = if self.layout == Layout::Graph { "&as=graph" } else { "" };
        format!("{}{marks}{layout}", self.position())
    }
}
