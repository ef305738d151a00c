//! The tree's link: a position as on Play, what to mark it with, and whether to join it.

use super::Asking;
use crate::games::Random;
use crate::notation::{Choice, QueryReader, choice};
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

choice!(Layout { Tree => ("tree", PartPositions), Graph => ("graph", JoinPositions) });

pub struct TreeLink {
    /// Its position is the tree's start.
    pub game: Game,
    pub asking: Asking,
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
            asking: reader.choice("marks", Asking::Outcomes),
            layout: reader.choice("as", Layout::Tree),
        };
        (link, [notices, reader.notices].concat())
    }

    pub fn write(&self) -> String {
        let Setup { kind, start, take, pieces, rules, .. } = self.game.drawn_setup();
        let own = link::write(&Setup { start, take, pieces, rules, ..Setup::of(kind) });
        let pairs = [
            // Play's link leaves out its usual start, which is not this page's.
            (!own.contains("heaps=") && !own.contains("game="))
                .then(|| format!("game={}", kind.key())),
            (self.asking != Asking::Outcomes).then(|| format!("marks={}", self.asking.key())),
            (self.layout != Layout::Tree).then(|| format!("as={}", self.layout.key())),
        ];
        let query =
            pairs.into_iter().flatten().fold(own.replace('?', "&"), |all, it| all + "&" + &it);
        self.game.with_moves(query.replacen('&', "?", 1), self.game.played())
    }
}
