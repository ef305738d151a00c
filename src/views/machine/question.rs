//! In which cups does no move help? The page asks before it tells.

use super::Run;
use crate::text::{Join, Message, msg};
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    /// The cups that the learner has chosen.
    pub chosen: BTreeSet<u8>,
    pub reply: Message,
}

impl Question {
    /// The cups from which every move loses against best play, largest first.
    fn answer(run: &Run) -> Vec<u8> {
        run.settings().cup_sizes().filter(|&cup| run.winning[usize::from(cup)].is_empty()).collect()
    }

    pub fn choose(&mut self, cup: u8) {
        if !self.chosen.remove(&cup) {
            self.chosen.insert(cup);
        }
        self.reply = Message::default();
    }

    pub fn check(&mut self, run: &Run) {
        let answer = Self::answer(run);
        let helped = |&cup: &u8| Some((cup, *run.winning.get(usize::from(cup))?.first()?));
        self.reply = match self.chosen.iter().find_map(helped) {
            Some((cup, amount)) => msg!(CupsOneHelps { cup, amount }),
            None if answer.iter().any(|cup| !self.chosen.contains(cup)) => msg!(CupsSomeMissing),
            None => {
                self.tell(run);
                msg!(TreeRight) + self.reply.clone()
            }
        };
    }

    pub fn tell(&mut self, run: &Run) {
        let answer = Self::answer(run);
        self.reply = match answer.is_empty() {
            true => msg!(CupsAllHelp),
            false => msg!(CupsAnswer { cups: Message::list(Join::And, &answer) }),
        };
        self.chosen = answer.into_iter().collect();
    }
}
