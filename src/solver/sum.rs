//! Heaps of one game or of several, side by side.

use super::answer::{self, Answer, MOST_LISTED, SHORT};
use super::heap_game::{HeapGame, lasker};
use super::misere::{self, Search};
use super::piece::{Games, Piece};
use super::question::Question;
use super::wire::SolveGame;
use super::{Rule, option_table, turtles, working};
use crate::games;
use crate::nim_core::{Part, Rules, Stones, verdict};
use crate::notation::{Choice, ReadError, numbers, plain};
use crate::session::explain;
use crate::text::{Block, Join, Message, msg};

/// The most moves that are listed for one heap.
const MOST_IN_A_HEAP: usize = 100;

pub struct GameSum<'a> {
    question: &'a Question,
    /// The heap whose value is to be explained, as typed.
    probe: String,
    games: Games,
    /// In misère, where the values do not decide.
    search: Option<Search>,
}

impl<'a> GameSum<'a> {
    pub fn new(question: &'a Question, probe: &str) -> Result<Self, Message> {
        let must_search = question.rules == Rules::Misere
            && !question.parts.iter().flat_map(|it| &it.rule).all(Rule::is_tame);
        let probe = plain(probe.trim());
        let probed = numbers::one(&probe, u64::MAX).unwrap_or(0);
        let mut games = Vec::new();
        for part in &question.parts {
            let heap = part.cases.iter().flatten().copied().max().unwrap_or(0);
            if must_search && !part.game.is_custom() {
                misere::check_stones(heap)?;
            }
            games
                .push(part.rule.clone().map(|rule| HeapGame::new(rule, heap, probed)).transpose()?);
        }
        let games = Games(games);
        Ok(Self { question, probe, search: must_search.then(|| Search::new(&games)), games })
    }

    fn pieces(&self, case: usize) -> Result<Vec<Piece>, Message> {
        let mut pieces = Vec::new();
        for (line, part) in self.question.parts.iter().enumerate() {
            match (part.game, &part.cases[case][..]) {
                (SolveGame::Turtles, faces) => {
                    pieces.push(Piece::Board(Part::Turtles(turtles::row(faces)?)))
                }
                (SolveGame::Wythoff, &[a, b]) => {
                    let pair = Part::wythoff(a, b)
                        .map_err(|_| msg!(PairTooLargeForSums { most: Stones::MAX }))?;
                    pieces.push(Piece::Board(pair));
                }
                (SolveGame::Wythoff, heaps) => {
                    return Err(ReadError::NotAPair(heaps.len()).message());
                }
                (_, heaps) => pieces.extend(heaps.iter().map(|&heap| Piece::Heap(line, [0, heap]))),
            }
        }
        Ok(pieces)
    }

    pub fn is_won(&mut self, case: usize) -> Result<bool, Message> {
        let pieces = self.pieces(case)?;
        match &mut self.search {
            Some(search) => search.is_won(&pieces, &self.games),
            None => Ok(self.total(&pieces).is_won(self.question.rules)),
        }
    }

    fn total(&self, pieces: &[Piece]) -> verdict::Sum {
        verdict::Sum::of(pieces.iter().map(|&piece| self.games.value(piece)))
    }

    /// What the piece at `index` can become so as to win.
    fn wins(
        &mut self,
        pieces: &[Piece],
        index: usize,
        total: verdict::Sum,
    ) -> Result<Vec<Piece>, Message> {
        if let Some(search) = &mut self.search {
            return search.wins(pieces, index, &self.games);
        }
        let (piece, rules) = (pieces[index], self.question.rules);
        let old = self.games.value(piece);
        let target = (old.grundy ^ total.nim_sum).0;
        // Only the heap that cancels the rest can be worth leaving, or in misère 0 or 1.
        let sizes = match self.games.of(piece).map(|game| &game.rule) {
            Some(Rule::Lasker) => vec![lasker(target)],
            _ => vec![target.max(2), 1, 0],
        };
        let mut wins = Vec::new();
        self.games.each_option(piece, &sizes, &mut |option| {
            if total.wins_by(old, self.games.value(option), rules) {
                wins.push(option);
            }
        });
        Ok(wins)
    }

    pub fn answer(&mut self, case: usize) -> Result<Answer, Message> {
        let (pieces, won) = (self.pieces(case)?, self.is_won(case)?);
        let (total, mut reasons) = (self.total(&pieces), Vec::new());
        let mut answer = Answer { won, ..Answer::default() };
        for (index, &piece) in pieces.iter().enumerate().filter(|_| won) {
            if answer.moves.len() >= MOST_LISTED {
                answer.is_open_ended = true;
                break;
            }
            let wins = self.wins(&pieces, index, total)?;
            answer.move_count += wins.len();
            answer.is_sample |= wins.len() > MOST_IN_A_HEAP;
            answer.is_open_ended |= self.may_split_further(piece, &wins);
            let listed = &wins[..wins.len().min(MOST_IN_A_HEAP)];
            answer.moves.extend(self.orders(index + 1, piece, listed));
            let room = SHORT.saturating_sub(reasons.len());
            reasons.extend(listed.iter().take(room).map(|&win| self.reason(index + 1, piece, win)));
        }
        if let Some(mut search) = self.search.take() {
            answer.why = msg!(SearchedWhy);
            answer.working = search.working(&pieces, &self.games, &|piece| self.holds(piece));
            answer
                .working
                .extend((answer.move_count > 1).then(|| Block::Paragraph(msg!(SearchedFirst))));
            answer.working.extend(self.misere_tables(case));
            self.search = Some(search);
            return Ok(answer);
        }
        let is_nim = pieces
            .iter()
            .all(|&piece| self.games.of(piece).is_some_and(|game| game.rule == Rule::Nim));
        let sum = total.nim_sum.0;
        answer.why = (if is_nim { msg!(SumOfHeaps { sum }) } else { msg!(SumOfValues { sum }) })
            + self.misere_remark(&pieces, is_nim);
        let values: Vec<u64> =
            pieces.iter().map(|&piece| self.games.value(piece).grundy.0).collect();
        let holds = pieces.iter().map(|&piece| self.holds(piece)).collect();
        let mut table = answer::sum_table(&values, (!is_nim).then_some(holds));
        if pieces.iter().any(|&piece| self.games.is_token(piece)) {
            (table.name, table.holds) = (msg!(ColumnPart), Some(msg!(FieldPosition)));
        }
        answer.sum = Some(table);
        answer.working.push(Block::Paragraph(match (won, self.question.rules) {
            (true, Rules::Normal) => msg!(HowMovesWin),
            (false, Rules::Normal) => msg!(WhyNoMoveWins),
            (_, Rules::Misere) if is_nim => msg!(HowMovesWinInMisereNim),
            (_, Rules::Misere) => msg!(HowMovesWinInMisere),
        }));
        answer.working.extend((!reasons.is_empty()).then_some(Block::List(reasons)));
        answer.working.extend(self.values(case, &pieces));
        answer.has_values = self.games.0.iter().flatten().any(|game| game.rule != Rule::Nim);
        Ok(answer)
    }

    /// The outcomes in each game that is a rule or a graph of one's own.
    fn misere_tables(&self, case: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        for (part, game) in self.question.parts.iter().zip(&self.games.0) {
            if let Some(game) = game.as_ref().filter(|_| part.game.is_custom()) {
                blocks.extend([
                    Block::Heading(part.game.label()),
                    Block::Paragraph(msg!(OutcomeKey)),
                ]);
                blocks.extend(option_table::blocks(game, &part.cases[case], Rules::Misere));
            }
        }
        blocks
    }

    /// Whether splits past the window, which were not tried, may win too.
    fn may_split_further(&self, piece: Piece, wins: &[Piece]) -> bool {
        let (Piece::Heap(_, [_, heap]), Some(game)) = (piece, self.games.of(piece)) else {
            return false;
        };
        let recurs = |win: &Piece| matches!((win, game.period), (Piece::Heap(_, [part, _]), Some(it)) if *part >= it.start.max(1));
        heap / 2 > game.window() && (game.rule == Rule::Lasker || wins.iter().any(recurs))
    }

    fn misere_remark(&self, pieces: &[Piece], is_nim: bool) -> Message {
        let mut boards: Vec<_> = pieces
            .iter()
            .filter_map(|piece| if let Piece::Board(part) = piece { Some(part) } else { None })
            .collect();
        boards.dedup_by_key(|part| std::mem::discriminant(*part));
        match self.total(pieces).is_reversed(self.question.rules) {
            _ if self.question.rules == Rules::Normal => Message::default(),
            true if is_nim => msg!(NimReversed),
            false if is_nim => msg!(NimMisere),
            is_reversed => {
                let own = boards.iter().map(|part| {
                    msg!(ReadLine { game: label(part), read: games::part_rules(part).reversal() })
                });
                (if is_reversed { msg!(ValuesReversed) } else { msg!(ValuesMisere) })
                    + Message::sentences(own)
            }
        }
    }

    fn orders(&self, heap: usize, from: Piece, wins: &[Piece]) -> Vec<Message> {
        let contents = |piece| self.contents(piece);
        let order = |&to: &Piece| match (from, to) {
            _ if self.games.is_token(from) => {
                msg!(MoveToken { number: heap, from: contents(from), to: contents(to) })
            }
            (Piece::Heap(_, [_, size]), Piece::Heap(_, [0, left])) => {
                msg!(TakeLeaving { count: size - left, heap, left })
            }
            (Piece::Heap(_, [_, size]), Piece::Heap(_, [first, second])) => {
                msg!(TakeSplitting { count: size - first - second, heap, first, second })
            }
            _ => msg!(ChangePart { heap, from: contents(from), to: contents(to) }),
        };
        match (from, self.games.of(from)) {
            (Piece::Heap(_, [_, size]), Some(game)) if game.rule.only_takes() && wins.len() > 1 => {
                let take =
                    |win: &Piece| if let Piece::Heap(_, [_, left]) = win { size - left } else { 0 };
                vec![msg!(TakeAnyOf {
                    amounts: Message::list(Join::Or, wins.iter().map(take)),
                    heap
                })]
            }
            _ => wins.iter().map(order).collect(),
        }
    }

    /// Why a move wins, by the values.
    fn reason(&self, heap: usize, from: Piece, to: Piece) -> Message {
        let (old, new) = (self.games.value(from).grundy.0, self.games.value(to).grundy.0);
        let (from, left) = (self.contents(from), self.contents(to));
        match (to, self.games.of(to)) {
            _ if self.games.is_token(to) => {
                msg!(MoveReasonToken { number: heap, from, old, left, new })
            }
            (_, Some(game)) if game.rule == Rule::Nim => msg!(MoveReasonInNim { heap, old, new }),
            (Piece::Heap(_, [first, second]), Some(game)) if first > 0 => {
                msg!(MoveReasonSplit {
                    heap,
                    from,
                    old,
                    left,
                    first: game.value(first),
                    second: game.value(second),
                    new
                })
            }
            _ => msg!(MoveReason { heap, from, old, left, new }),
        }
    }

    /// A piece's size, and in a sum its game too.
    fn holds(&self, piece: Piece) -> Message {
        let game = match piece {
            _ if self.question.parts.len() == 1 => return self.contents(piece),
            Piece::Heap(line, _) => self.question.parts[line].game.label(),
            Piece::Board(part) => label(&part),
        };
        msg!(PartOfSum { game, heaps: self.contents(piece) })
    }

    /// "7", "3 and 5", "(3, 5)", "HTH", or a position's name.
    fn contents(&self, piece: Piece) -> Message {
        match piece {
            Piece::Heap(_, left) => {
                self.games.of(piece).map(|game| working::left(game, left)).unwrap_or_default()
            }
            Piece::Board(Part::Wythoff(first, second)) => {
                msg!(PlotPair { first: first.count(), second: second.count() })
            }
            Piece::Board(part) => {
                Message::sentences(games::rows_of(&part).into_iter().map(|row| row.label()))
            }
        }
    }

    /// Where the values come from, game by game.
    fn values(&self, case: usize, pieces: &[Piece]) -> Vec<Block> {
        let (mut blocks, rules) = (Vec::new(), self.question.rules);
        for piece in pieces {
            if let Piece::Board(part) = piece {
                blocks.push(Block::Paragraph(explain::derivation(part, Rules::Normal)));
            }
        }
        // In a sum, what is asked may be a heap of one game and nothing in another.
        let can_explain =
            |game: &HeapGame| game.rule != Rule::Nim && working::probed(game, &self.probe).is_ok();
        for (part, game) in self.question.parts.iter().zip(&self.games.0) {
            if let Some(game) = game.as_ref().filter(|game| game.rule != Rule::Nim) {
                blocks.push(Block::Heading(msg!(ValuesOf { game: part.game.label() })));
                blocks.extend(working::values(game, &part.cases[case], rules));
                match working::probed(game, &self.probe) {
                    _ if self.probe.is_empty() => {}
                    Ok(derivation) => blocks.push(Block::Paragraph(derivation)),
                    Err(_) if self.games.0.iter().flatten().any(can_explain) => {}
                    Err(fault) => blocks.push(Block::Paragraph(fault)),
                }
            }
        }
        blocks
    }
}

fn label(part: &Part) -> Message {
    if matches!(part, Part::Turtles(_)) {
        SolveGame::Turtles.label()
    } else {
        SolveGame::Wythoff.label()
    }
}
