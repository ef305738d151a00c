//! Misère by exhaustive search, for games whose values say nothing about it.

use super::answer::SHORT;
use super::heap_game::HeapGame;
use super::piece::{Games, Piece};
use crate::games;
use crate::text::{Block, Join, Message, msg};
use std::collections::{HashMap, HashSet};

const MOST_STONES: u64 = 30;
/// Under one's own rule and in a graph, the most moves that play may last, and the most pieces.
const LONGEST_PLAY: u64 = 100;
const MOST_PIECES: usize = 30;
/// One game of that many stones has under 30,000 positions, but a sum can have millions.
const MOST_POSITIONS: usize = 200_000;
/// In a graph, even a few positions can have thousands of moves each.
const MOST_MOVES: usize = 5_000_000;

/// Pieces by their numbers, in order, without those that have no move.
type State = Vec<u16>;

#[derive(Default)]
pub struct Search {
    /// For each line, [`HeapGame::longest_plays`].
    lengths: Vec<Vec<u64>>,
    /// How many moves have been tried.
    moves: usize,
    numbers: HashMap<Piece, u16>,
    /// For each numbered piece, what a move can leave of it.
    options: Vec<Vec<State>>,
    won: HashMap<State, bool>,
}

pub fn check_stones(stones: u64) -> Result<(), Message> {
    if stones > MOST_STONES { Err(msg!(MisereTooLarge { most: MOST_STONES })) } else { Ok(()) }
}

fn options(piece: Piece, games: &Games) -> Vec<Piece> {
    let (mut options, sizes) = (Vec::new(), Vec::from_iter((0..MOST_STONES).rev()));
    games.each_option(piece, &sizes, &mut |option| options.push(option));
    options
}

/// The heaps that a split has left, each by itself.
fn apart(pieces: &[Piece], games: &Games) -> Vec<Piece> {
    let heaps = |&piece: &Piece| match piece {
        // A token stays on a graph, even at position 0.
        _ if games.is_token(piece) => vec![piece],
        Piece::Heap(line, left) => {
            left.iter().filter(|&&it| it > 0).map(|&it| Piece::Heap(line, [0, it])).collect()
        }
        Piece::Board(_) => vec![piece],
    };
    pieces.iter().flat_map(heaps).collect()
}

fn replaced(pieces: &[Piece], index: usize, option: Piece, games: &Games) -> Vec<Piece> {
    let mut after = pieces.to_vec();
    after[index] = option;
    apart(&after, games)
}

impl Search {
    pub fn new(games: &Games) -> Self {
        let lengths =
            |game: &Option<HeapGame>| game.iter().flat_map(HeapGame::longest_plays).collect();
        Self { lengths: games.0.iter().map(lengths).collect(), ..Self::default() }
    }

    pub fn is_won(&mut self, pieces: &[Piece], games: &Games) -> Result<bool, Message> {
        self.check_size(pieces)?;
        let state = self.state(pieces, games);
        self.search(state)
    }

    fn check_size(&self, pieces: &[Piece]) -> Result<(), Message> {
        let (mut stones, mut lengths) = (0, Vec::new());
        for piece in pieces {
            match *piece {
                Piece::Heap(line, [first, second]) => match self.lengths[line].get(second as usize)
                {
                    Some(&length) => lengths.push(length),
                    None => stones += first + second,
                },
                Piece::Board(part) => {
                    stones +=
                        games::rows_of(&part).iter().map(|it| u64::from(it.size())).sum::<u64>()
                }
            }
        }
        if lengths.len() > MOST_PIECES || lengths.iter().sum::<u64>() > LONGEST_PLAY {
            return Err(msg!(MisereTooLong { pieces: MOST_PIECES, moves: LONGEST_PLAY }));
        }
        check_stones(stones)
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
            if !self.is_won(&replaced(pieces, index, option, games), games)? {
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
        let lost = self.first_win(pieces, games).unwrap_or_else(|| apart(pieces, games));
        let mut seen = HashSet::new();
        let mut moves: Vec<_> =
            successors(&lost, games).filter(|it| seen.insert(it.clone())).collect();
        let rest = moves.split_off(moves.len().min(3 * SHORT));
        let answer = |after: &Vec<Piece>| match self.first_win(after, games) {
            Some(reply) => msg!(SearchedAnswer { after: named(after), reply: named(&reply) }),
            None => msg!(SearchedLastMove { after: named(after) }),
        };
        let answers: Vec<_> = moves.iter().map(answer).collect();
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
        successors(pieces, games).find(|after| self.is_won(after, games) == Ok(false))
    }

    fn state(&mut self, pieces: &[Piece], games: &Games) -> State {
        let mut state: State =
            apart(pieces, games).into_iter().map(|piece| self.number(piece, games)).collect();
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

    fn search(&mut self, state: State) -> Result<bool, Message> {
        if let Some(&won) = self.won.get(&state) {
            return Ok(won);
        }
        let mut won = state.is_empty();
        'moves: for (index, &piece) in state.iter().enumerate() {
            for option in 0..self.options[usize::from(piece)].len() {
                let leaves = &self.options[usize::from(piece)][option];
                let mut after = [&state[..index], leaves, &state[index + 1..]].concat();
                after.sort_unstable();
                self.moves += 1;
                if !self.search(after)? {
                    won = true;
                    break 'moves;
                }
            }
        }
        if self.won.len() >= MOST_POSITIONS || self.moves > MOST_MOVES {
            return Err(msg!(MisereTooMany { most: MOST_POSITIONS, moves: MOST_MOVES }));
        }
        Ok(*self.won.entry(state).or_insert(won))
    }
}

fn successors(pieces: &[Piece], games: &Games) -> impl Iterator<Item = Vec<Piece>> {
    let after = move |index| {
        options(pieces[index], games)
            .into_iter()
            .map(move |option| replaced(pieces, index, option, games))
    };
    (0..pieces.len()).flat_map(after)
}
