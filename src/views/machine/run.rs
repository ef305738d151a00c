//! A machine from its first game to its latest. Its script says all that decides it, so that
//! another can catch up with the same script and be equal, bead for bead.

use super::{Cups, Round, Settings, Trainer};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub settings: Settings,
    pub seed: u32,
    /// How many games it trains in all.
    pub games: usize,
    /// Only the last can be unfinished, and then no training follows it.
    pub by_hand: Vec<HandGame>,
}

impl Script {
    pub const MOST_GAMES: usize = 10_000;
    /// These make the link longer.
    pub const MOST_BY_HAND: usize = 200;
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandGame {
    /// How many games it had trained by then.
    pub after: usize,
    /// What the person took at each turn.
    pub amounts: Vec<u8>,
}

pub struct Run {
    pub script: Script,
    pub cups: Cups,
    /// Whether the machine's seat won each game, trained or played by hand.
    pub results: Vec<bool>,
    /// The game in play, or else the last.
    pub round: Option<Round>,
    /// How many of the script's games of each kind have been begun.
    pub trained: usize,
    played: usize,
    /// As [`Settings::winning_amounts`] gives them.
    pub winning: Vec<Vec<u8>>,
}

impl Run {
    /// One that has played none of its script's games yet.
    pub fn new(script: Script) -> Self {
        Self {
            cups: Cups::new(&script.settings),
            winning: script.settings.winning_amounts(),
            script,
            results: Vec::new(),
            round: None,
            trained: 0,
            played: 0,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.script.settings
    }

    pub fn is_behind(&self) -> bool {
        self.trained < self.script.games || self.played < self.script.by_hand.len()
    }

    /// Plays up to `most` more of the script's games. If a game by hand cannot have been played as
    /// it is written, it and the later ones are dropped, and its number is given.
    pub fn catch_up(&mut self, most: usize) -> Result<(), usize> {
        for _ in 0..most {
            match self.script.by_hand.get(self.played) {
                Some(game) if game.after <= self.trained => self.replay(&game.amounts.clone())?,
                _ if self.trained < self.script.games => self.train(),
                _ => break,
            }
        }
        Ok(())
    }

    fn train(&mut self) {
        let Script { settings, seed, .. } = &self.script;
        let mut round = Round::new(settings, *seed, self.results.len(), false);
        while round.winner(settings).is_none() {
            let winning = &self.winning[usize::from(round.left)];
            match settings.trainer {
                _ if round.to_move() == settings.seat => round.draw(&self.cups, settings),
                Trainer::Itself => round.draw(&self.cups, settings),
                Trainer::Perfect if !winning.is_empty() => round.take_any_of(winning),
                Trainer::Perfect | Trainer::Random => round.take_any_of(settings.legal(round.left)),
            }
        }
        (self.round, self.trained) = (Some(round), self.trained + 1);
        self.settle();
    }

    fn replay(&mut self, amounts: &[u8]) -> Result<(), usize> {
        let (cups, games, played) = (self.cups.clone(), self.results.len(), self.played);
        self.begin_round();
        self.reply();
        let mut is_legal = true;
        for &amount in amounts {
            is_legal &= self.move_by_hand(amount);
            self.reply();
        }
        // Only the script's very last game may be unfinished.
        if is_legal && !(self.is_playing() && self.is_behind()) {
            return Ok(());
        }
        (self.cups, self.round, self.played) = (cups, None, played);
        self.results.truncate(games);
        self.script.by_hand.truncate(played);
        Err(played + 1)
    }

    /// Whether a game by hand has been begun, and has not ended.
    pub fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.winner(self.settings()).is_none())
    }

    /// Whether it is the machine's turn in such a game.
    pub fn is_to_reply(&self) -> bool {
        self.is_playing()
            && self.round.as_ref().is_some_and(|it| it.to_move() == self.settings().seat)
    }

    pub fn begin_by_hand(&mut self) {
        self.script.by_hand.push(HandGame { after: self.trained, amounts: Vec::new() });
        self.begin_round();
    }

    fn begin_round(&mut self) {
        self.round = Some(Round::new(self.settings(), self.script.seed, self.results.len(), true));
        self.played += 1;
    }

    /// Forgets the game in play, from which nothing is learnt.
    pub fn give_up(&mut self) {
        if self.is_playing() {
            self.script.by_hand.pop();
            (self.round, self.played) = (None, self.played - 1);
        }
    }

    /// The person's move. Gives whether it could be made.
    pub fn take(&mut self, amount: u8) -> bool {
        let is_taken = self.move_by_hand(amount);
        if let Some(game) = self.script.by_hand.last_mut().filter(|_| is_taken) {
            game.amounts.push(amount);
        }
        is_taken
    }

    /// Whether the person may take this many now.
    pub fn allows(&self, amount: u8) -> bool {
        let is_legal = |round: &Round| self.settings().legal(round.left).contains(&amount);
        !self.is_to_reply() && self.round.as_ref().is_some_and(is_legal)
    }

    fn move_by_hand(&mut self, amount: u8) -> bool {
        let is_allowed = self.allows(amount);
        if let Some(round) = self.round.as_mut().filter(|_| is_allowed) {
            round.take(amount, false);
            self.settle();
        }
        is_allowed
    }

    /// The machine's move, if it is its turn.
    pub fn reply(&mut self) {
        let is_to_reply = self.is_to_reply();
        if let Some(round) = self.round.as_mut().filter(|_| is_to_reply) {
            round.draw(&self.cups, &self.script.settings);
            self.settle();
        }
    }

    /// Learns from the game, if the last move has ended it.
    fn settle(&mut self) {
        let settings = &self.script.settings;
        if let Some(round) = &mut self.round
            && let Some(winner) = round.winner(settings)
        {
            round.settle(winner, &mut self.cups, settings);
            self.results.push(winner == settings.seat);
        }
    }
}
