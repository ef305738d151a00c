//! Telling the player what to do next, and how.

use super::Game;
use crate::board::{Board, Pick, Tap};
use crate::games::{self, Rulebook, one_pile, typed};
use crate::nim_core::Move;
use crate::notation::{Vocabulary, move_words};
use crate::text::{Block, Message, Value, msg};

/// What to do with `pick`, or whom to wait for.
pub fn next_step(game: &Game, board: &Board, pick: &Pick) -> Message {
    match pick.cells() {
        _ if game.awaited_reply().is_some() => msg!(ComputerThinks),
        _ if !game.awaits_player() && game.undo_target().is_some() => msg!(SendPrompt),
        _ if !game.awaits_player() => msg!(AwaitFriend),
        [] if one_pile::quick_amounts(game.position()).is_empty() => {
            game.rulebook().instruction(&board.rows, game.setup().pieces)
        }
        [] => msg!(ChooseAnAmount { way: games::way(game.position()) }),
        [first, ..] => board.rows[first.row].kind.next_step(pick, board.pairs_up(*first)),
    }
}

/// A move that could be typed now, for the empty field.
pub fn typing_example(board: &Board) -> Message {
    let Some(Tap { row, number }) = typed::example(board) else { return Message::default() };
    msg!(TypingExample { board: typed::shape(board), row, number })
}

pub fn typing_help(rulebook: &dyn Rulebook, board: &Board) -> Message {
    let Some(Tap { row, number }) = typed::example(board) else { return Message::default() };
    msg!(TypingHelp { board: typed::shape(board), row, number }) + rulebook.more_typing_help(board)
}

/// The move that `text` names, or else why it names none and what may be typed.
pub fn read_move(
    text: &str,
    rulebook: &dyn Rulebook,
    board: &Board,
    vocabulary: &Vocabulary,
) -> Result<Move, Message> {
    let help = typing_help(rulebook, board);
    match move_words::read(text, vocabulary) {
        Ok(words) => rulebook.typed_move(&words, board, help),
        Err(fault) => Err(fault + help),
    }
}

/// The keys, and how to type a move.
pub fn help(game: &Game, board: &Board, gives_hints: bool) -> Vec<Block> {
    let is_one_pile = one_pile::of(game.position()).is_some();
    let mut keys = vec![
        msg!(KeyArrows),
        msg!(KeyEnds),
        msg!(KeyEnter),
        msg!(KeyEscape),
        if is_one_pile { msg!(KeyDigitInPile) } else { msg!(KeyDigit) },
        msg!(KeyPosition),
        msg!(KeyLast),
        msg!(KeyUndo),
        msg!(KeyRedo),
    ];
    keys.extend(gives_hints.then(|| msg!(KeyExplain)));
    keys.push(msg!(KeyList));
    let hints = Value::key(if gives_hints { "on" } else { "off" });
    let typing = typing_help(game.rulebook(), board) + msg!(TypingCommands { hints });
    vec![Block::List(keys), Block::Paragraph(typing)]
}
