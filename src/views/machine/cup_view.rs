//! A cup as the page shows it, with what the latest game drew from it.

use super::{Adjustment, Run, Turn};
use crate::text::{Join, Message, msg};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CupView {
    pub size: u8,
    /// Each legal amount with its number of beads.
    pub beads: Vec<(u8, u32)>,
    /// The colour of the bead that this game, or the last, drew from it.
    pub drawn: Option<usize>,
    pub adjustment: Option<Adjustment>,
    /// Whether the machine is about to draw from it, or has just done so.
    pub is_in_use: bool,
}

impl CupView {
    pub fn all(run: &Run) -> Vec<Self> {
        // Amid a long training, the beads of one game after another would only flash.
        let (settings, round) = (run.settings(), run.round.as_ref().filter(|_| !run.is_behind()));
        let drawn = || round.iter().flat_map(|it| &it.turns).filter(|turn| turn.is_drawn);
        let in_use = match round {
            Some(round) if run.is_to_reply() => Some(round.left),
            _ => drawn().next_back().map(|turn| turn.from).filter(|_| run.is_playing()),
        };
        let colour = |turn: &Turn| settings.amounts.iter().position(|&it| it == turn.amount);
        let cup = |size| Self {
            size,
            beads: settings.amounts.iter().copied().zip(run.cups.beads(size).to_vec()).collect(),
            drawn: drawn().find(|turn| turn.from == size).and_then(colour),
            adjustment: round
                .and_then(|it| it.adjustments.iter().find(|it| it.cup == size))
                .copied(),
            is_in_use: in_use == Some(size),
        };
        settings.cup_sizes().map(cup).collect()
    }

    /// "Cup 5: 2 beads for taking 1 and 17 beads for taking 2".
    pub fn name(&self) -> Message {
        let beads = self.beads.iter().map(|&(amount, count)| msg!(CupBeads { count, amount }));
        msg!(CupName { cup: self.size, beads: Message::List(Join::And, beads.collect()) })
    }
}
