//! Today's puzzles: five positions that depend on nothing but the date.

use super::exercise::Context;
use super::puzzle::{DrillQuestion, Puzzle};
use super::{Exercise, LearnAction, Progress};
use crate::games::{self, Random, Size, written_move};
use crate::nim_core::{Move, Position, Rules};
use crate::progress::daily::PUZZLES;
use crate::progress::{DailyHistory, Date, Now};
use crate::session::{Button, Cues, Focus, Input, Panel, ScrollTarget, Session, reason, words};
use crate::shell::{Route, Services, Shared, Site, View};
use crate::text::{Block, Join, Message, msg, prose, sentence};
use rand::SeedableRng;
use std::ops::RangeInclusive;

const RULES: Rules = Rules::Normal;

/// Each puzzle's size, and how many moves it has, of which just one wins.
/// A change here would change the puzzles of dates that have been played.
const STEPS: [(Size, RangeInclusive<usize>); PUZZLES] = [
    (Size::new(2, 1, 6), 3..=7),
    (Size::new(3, 1, 5), 8..=10),
    (Size::new(3, 2, 7), 11..=16),
    (Size::new(4, 1, 9), 17..=24),
    (Size::new(5, 3, 15), 35..=75),
];

pub fn positions(date: Date) -> [Position; PUZZLES] {
    let random = &mut Random::seed_from_u64(i64::from(date.0).cast_unsigned());
    STEPS.map(|(size, moves)| {
        // With two heaps, one is a single stone, so that looking one move ahead is enough.
        let is_plain = |it: &Position| {
            size.heaps > 2 || it.parts().iter().any(|heap| heap.options().len() == 1)
        };
        size.deal(random, |it| {
            moves.contains(&it.moves().len()) && it.winning_moves(RULES).len() == 1 && is_plain(it)
        })
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// At this puzzle, before its try or just after.
    Trying(usize),
    Result,
    /// At this puzzle's answer.
    Working(usize),
}

pub struct Daily {
    date: Date,
    positions: [Position; PUZZLES],
    /// A stored try that cannot be read is `None`, and counts as wrong.
    tries: Vec<Option<Move>>,
    stage: Stage,
    puzzle: Puzzle,
    streak: u32,
    /// Another day that wants attention: today, after midnight, or a yesterday left unfinished.
    other_day: Option<Date>,
}

impl Daily {
    pub fn new(date: Date, history: &DailyHistory, now: Now) -> Self {
        let positions = positions(date);
        let puzzle = Puzzle::new(DrillQuestion::FindMove, positions[0].clone(), RULES);
        let mut daily = Self {
            date,
            positions,
            tries: Vec::new(),
            stage: Stage::Result,
            puzzle,
            streak: 0,
            other_day: None,
        };
        daily.read(history, now);
        daily.go_to(daily.onward());
        daily
    }

    fn read(&mut self, history: &DailyHistory, now: Now) {
        let tries = history.tries(self.date).iter().zip(&self.positions);
        self.tries = tries.map(|(text, position)| written_move::read(text, position)).collect();
        self.streak = history.streak(now);
        let (today, yesterday) = (now.date(), now.date().plus(-1));
        let is_unfinished = (1..PUZZLES).contains(&history.tries(yesterday).len());
        self.other_day =
            if self.date == today { is_unfinished.then_some(yesterday) } else { Some(today) };
    }

    fn onward(&self) -> Stage {
        if self.tries.len() < PUZZLES { Stage::Trying(self.tries.len()) } else { Stage::Result }
    }

    fn go_to(&mut self, stage: Stage) {
        let index = match stage {
            Stage::Trying(index) | Stage::Working(index) => index,
            Stage::Result => PUZZLES - 1,
        };
        self.stage = stage;
        self.puzzle = Puzzle::new(DrillQuestion::FindMove, self.positions[index].clone(), RULES);
        if let Some(&tried) = self.tries.get(index) {
            match tried {
                Some(chosen) => self.puzzle.show_try(chosen),
                None => self.puzzle.right = Some(false),
            }
            let is_working = matches!(stage, Stage::Working(_));
            self.puzzle.session.lock(if is_working {
                msg!(DrillLocked)
            } else {
                msg!(DailyLocked)
            });
        }
    }

    fn marks(&self) -> impl Iterator<Item = bool> {
        let wins = |(tried, position): (&Option<Move>, &Position)| {
            *tried == reason::best_move(position, RULES)
        };
        self.tries.iter().zip(&self.positions).map(wins)
    }

    fn score(&self) -> Message {
        msg!(DailyScore { right: self.marks().filter(|&right| right).count(), count: PUZZLES })
    }

    fn handle(&mut self, input: Input, Context { progress, services, cues, .. }: Context) {
        // Midnight may have passed while the page stood open.
        let date = self.date;
        self.refresh(progress, services);
        if self.date != date {
            return self.announce(cues);
        }
        if let (Some(chosen), Stage::Trying(index)) =
            (self.puzzle.handle(input, &services.vocabulary, cues), self.stage)
        {
            let (tried, now) = (written_move::write(self.puzzle.start(), chosen), services.now());
            services
                .change(&mut progress.daily, move |it| it.record(date, index, tried.clone(), now));
            // Another tab may have had its try first.
            self.read(progress.daily.get(), now);
            self.go_to(Stage::Trying(index.min(self.tries.len())));
            cues.say(sentence(self.title()));
            cues.focus(Focus::Result);
        }
    }

    fn announce(&self, cues: &mut Cues) {
        let status = self.status().unwrap_or_default();
        cues.say(sentence(self.title()) + status + prose::spoken(&self.feedback()));
        cues.focus(if self.puzzle.right.is_some() { Focus::Result } else { Focus::Control });
        cues.reveal(ScrollTarget::Feedback);
    }

    fn title(&self) -> Message {
        let name = |index: usize| msg!(DailyPuzzle { number: index + 1, count: PUZZLES });
        match self.stage {
            Stage::Trying(index) => self.puzzle.mark().unwrap_or_else(|| name(index)),
            Stage::Working(index) => name(index),
            Stage::Result => self.score(),
        }
    }

    fn buttons(&self) -> Vec<Button<LearnAction>> {
        let next = |label| Button::main(label, LearnAction::Next);
        let other_day = self.other_day.map(|date| {
            let label = if date < self.date { msg!(DailyYesterday) } else { msg!(DailyNew) };
            Button::new(label, LearnAction::Day(date))
        });
        match self.stage {
            Stage::Trying(index) if self.puzzle.right.is_none() => [Button::take(self.session())]
                .into_iter()
                .chain(other_day.filter(|_| index == 0))
                .collect(),
            Stage::Trying(index) | Stage::Working(index) if index + 1 < PUZZLES => {
                vec![next(msg!(DailyNext))]
            }
            Stage::Trying(_) | Stage::Working(_) => vec![next(msg!(DailyResult))],
            Stage::Result => {
                let why = Button::new(msg!(DailyWhy), LearnAction::Next);
                let share = Button::main(msg!(DailyShare), LearnAction::Share(Shared::SentResult));
                let copy = Button::new(msg!(CopyResult), LearnAction::Share(Shared::Result));
                other_day.into_iter().chain([why, copy, share]).collect()
            }
        }
    }

    fn feedback(&self) -> Vec<Block> {
        let answer = |(position, right): (&Position, bool)| {
            let mark = if right { msg!(DrillRight) } else { msg!(DailyMissed) };
            let order = Message::sentences(reason::winning_moves(position, RULES));
            msg!(DailyAnswer { mark, heaps: games::sizes(position), order })
        };
        match self.stage {
            Stage::Trying(_) => Vec::new(),
            Stage::Working(_) => self.puzzle.working(),
            Stage::Result => vec![
                Block::Led(msg!(DailyStreak { days: self.streak }), msg!(DailyAnswers)),
                Block::List(self.positions.iter().zip(self.marks()).map(answer).collect()),
            ],
        }
    }

    fn status(&self) -> Option<Message> {
        let rule = words::rule(self.session().game()).only_if(self.puzzle.right.is_none());
        (self.stage != Stage::Result).then(|| self.puzzle.spoken() + rule)
    }
}

impl Exercise for Daily {
    fn heading(&self) -> Message {
        msg!(Daily)
    }

    fn task(&self) -> Block {
        Block::Led(sentence(Message::verbatim(self.date)), msg!(DailyTask))
    }

    fn session(&self) -> &Session {
        &self.puzzle.session
    }

    fn panel(&self) -> Panel<LearnAction> {
        let shows_board = self.stage != Stage::Result;
        Panel {
            title: self.title(),
            status: self.status(),
            shows_board,
            is_wrong: self.puzzle.right == Some(false) && shows_board,
            buttons: self.buttons(),
            feedback: self.feedback(),
            ..Panel::of(self.session(), matches!(self.stage, Stage::Working(_)))
        }
    }

    fn update(&mut self, action: LearnAction, context: Context) {
        match (action, self.stage) {
            (LearnAction::Input(input), _) => return self.handle(input, context),
            (LearnAction::Day(date), _) => {
                *self = Self::new(date, context.progress.daily.get(), context.services.now())
            }
            (LearnAction::Next, Stage::Result) => self.go_to(Stage::Working(0)),
            (LearnAction::Next, Stage::Working(index)) if index + 1 < PUZZLES => {
                self.go_to(Stage::Working(index + 1));
            }
            (LearnAction::Next, _) => self.go_to(self.onward()),
            _ => return,
        }
        self.announce(context.cues);
    }

    fn refresh(&mut self, progress: &Progress, services: &mut Services) {
        let (before, now) = (self.tries.clone(), services.now());
        self.read(progress.daily.get(), now);
        // A day that is under way at midnight is played to its end.
        if self.date != now.date() && self.onward() == Stage::Trying(0) {
            *self = Self::new(now.date(), progress.daily.get(), services.now());
        } else if self.tries != before {
            self.go_to(self.onward());
        }
    }

    fn shared(&self, site: &Site) -> Option<Message> {
        let marks: String = self.marks().map(|right| if right { '✅' } else { '❌' }).collect();
        let lines = vec![
            msg!(DailyShared { date: self.date.to_string(), score: self.score() }),
            Message::Verbatim(marks),
            msg!(DailyStreak { days: self.streak }),
            Message::Verbatim(site.play().to_owned() + &Route::to(View::Daily).fragment()),
        ];
        Some(Message::List(Join::Lines, lines))
    }
}
