//! Misère by exhaustive search, for games whose values say nothing about it.

use super::answer::SHORT;
use super::piece::{Games, Piece};
use crate::games;
use crate::text::{Block, Join, Message, msg};
use std::collections::HashMap;

pub const MOST_STONES: u64 = 30;
/// One game of that many stones has under 30,000 positions, but a sum can have millions.
const MOST_POSITIONS: usize = 200_000;

/// Pieces by their numbers, in order, without those that have no move.
type State = Vec<u16>;

#[derive(Default)]
pub struct Search {
    numbers: HashMap<Piece, u16>,
    /// For each numbered piece, what a move can leave of it.
    options: Vec<Vec<State>>,
    won: HashMap<State, bool>,
}

fn options(piece: Piece, games: &Games) -> Vec<Piece> {
    let (mut options, sizes) = (Vec::new(), Vec::from_iter((0..MOST_STONES).rev()));
    games.each_option(piece, &sizes, &mut |option| options.push(option));
    options
}

/// The heaps that a split has left, each by itself.
fn apart(pieces: &[Piece]) -> Vec<Piece> {
    let heaps = |&piece: &Piece| match piece {
        Piece::Heap(line, left) => {
            left.iter().filter(|&&it| it > 0).map(|&it| Piece::Heap(line, [0, it])).collect()
        }
        Piece::Board(_) => vec![piece],
    };
    pieces.iter().flat_map(heaps).collect()
}

fn replaced(pieces: &[Piece], index: usize, option: Piece) -> Vec<Piece> {
    let mut after = pieces.to_vec();
    after[index] = option;
    apart(&after)
}

impl Search {
    pub fn is_won(&mut self, pieces: &[Piece], games: &Games) -> Result<bool, Message> {
        let stones = |piece: &Piece| match piece {
            Piece::Heap(_, [first, second]) => first + second,
            Piece::Board(part) => {
                games::rows_of(part).iter().map(|pile| u64::from(pile.size())).sum()
            }
        };
        if pieces.iter().map(stones).sum::<u64>() > MOST_STONES {
            return Err(msg!(MisereTooLarge { most: MOST_STONES }));
        }
        let state = self.state(pieces, games);
        self.search(state).ok_or_else(|| msg!(MisereTooMany { most: MOST_POSITIONS }))
    }

    /// What the piece at `index` can become so as to win.
    pub fn wins(
        &mut self,
        pieces: &[Piece],
        index: usize,
        games: &Games,
    ) -> Result<Vec<Piece>, Message> {
        let mut wins = Vec::new();
        for option in options(pieces[index], games) {
            if !self.is_won(&replaced(pieces, index, option), games)? {
                wins.push(option);
            }
        }
        Ok(wins)
    }

    /// For a lost position, an answer to each move. For a won one, the same after its first winning move.
    pub fn working(
        &mut self,
        pieces: &[Piece],
        games: &Games,
        name: &dyn Fn(Piece) -> Message,
    ) -> Vec<Block> {
        let named = |pieces: &[Piece]| match pieces {
            [] => msg!(NothingLeft),
            _ => Message::List(Join::Commas, pieces.iter().map(|&piece| name(piece)).collect()),
        };
        let lost = self.first_win(pieces, games).unwrap_or_else(|| apart(pieces));
        let mut answers = Vec::new();
        for after in successors(&lost, games) {
            let answer = match self.first_win(&after, games) {
                Some(reply) => msg!(SearchedAnswer { after: named(&after), reply: named(&reply) }),
                None => msg!(SearchedLastMove { after: named(&after) }),
            };
            answers.extend((!answers.contains(&answer)).then_some(answer));
        }
        let rest = answers.split_off(answers.len().min(3 * SHORT));
        let mut blocks = vec![Block::Paragraph(msg!(SearchedHow))];
        if !answers.is_empty() {
            blocks.extend([
                Block::Paragraph(msg!(SearchedLost { position: named(&lost) })),
                Block::List(answers),
            ]);
        }
        blocks.extend(
            (!rest.is_empty()).then(|| Block::Paragraph(msg!(MoreLines { count: rest.len() }))),
        );
        blocks
    }

    fn first_win(&mut self, pieces: &[Piece], games: &Games) -> Option<Vec<Piece>> {
        successors(pieces, games).into_iter().find(|after| self.is_won(after, games) == Ok(false))
    }

    fn state(&mut self, pieces: &[Piece], games: &Games) -> State {
        let mut state: State =
            apart(pieces).into_iter().map(|piece| self.number(piece, games)).collect();
        state.retain(|&number| !self.options[usize::from(number)].is_empty());
        state.sort_unstable();
        state
    }

    fn number(&mut self, piece: Piece, games: &Games) -> u16 {
        if let Some(&number) = self.numbers.get(&piece) {
            return number;
        }
        let leaves =
            options(piece, games).into_iter().map(|option| self.state(&[option], games)).collect();
        self.options.push(leaves);
        *self.numbers.entry(piece).or_insert(self.options.len() as u16 - 1)
    }

    /// Nothing once there have been too many positions.
    fn search(&mut self, state: State) -> Option<bool> {
        if let Some(&won) = self.won.get(&state) {
            return Some(won);
        }
        let mut won = state.is_empty();
        'moves: for (index, &piece) in state.iter().enumerate() {
            for option in 0..self.options[usize::from(piece)].len() {
                let leaves = &self.options[usize::from(piece)][option];
                let mut after = [&state[..index], leaves, &state[index + 1..]].concat();
                after.sort_unstable();
                if !self.search(after)? {
                    won = true;
                    break 'moves;
                }
            }
        }
        (self.won.len() < MOST_POSITIONS).then(|| *self.won.entry(state).or_insert(won))
    }
}

fn successors(pieces: &[Piece], games: &Games) -> Vec<Vec<Piece>> {
    let after = |index| {
        options(pieces[index], games).into_iter().map(move |option| replaced(pieces, index, option))
    };
    (0..pieces.len()).flat_map(after).collect()
}
