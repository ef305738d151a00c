//! The Rust tests, as one binary so that they link once.

mod support;

mod advice;
mod board;
mod by_link;
mod catalogue;
mod daily;
mod ending;
mod game;
mod guide;
mod imports;
mod input;
mod ladder;
mod languages;
mod learn;
mod levels;
mod link_faults;
mod links;
mod mathematics;
mod one_pile;
mod pages;
mod pastes;
mod play;
mod published;
mod random_pastes;
mod review;
mod solve;
mod solve_doubts;
mod solve_games;
mod solve_patterns;
mod storage;
mod teaching;
mod translations;
mod typed_moves;
