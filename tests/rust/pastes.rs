//! What people paste into Solve is read, or asked about, or refused. It is never guessed.

use crate::assert_has;
use crate::solve::{answer, solved};
use crate::support::InEnglish;
use crate::support::paste::{assert_none, unless_asked, unless_sure};

/// Each is a game, the cases, and texts that can only mean those.
pub const SURE: [(&str, &str, &[&str]); 16] = [
    (
        "nim",
        "1 3 5 7",
        &[
            "1 3 5 7",
            "1,3,5,7",
            "1; 3; 5; 7",
            "1\t3\t5\t7",
            "1\n3\n5\n7\n",
            "\u{feff}1\r\n3\r\n\r\n5\r\n7\r\n",
            "1\r3\r5\r7",
            "[1, 3, 5, 7]",
            "[\n  1,\n  3,\n  5,\n  7\n]",
            "(1,3,5,7)",
            "1-3-5-7",
            "\"1\",\"3\",\"5\",\"7\"",
            "1.0\n3.00\n5\n7",
            "1, 3, 5 and 7.",
            "01 03 05 07",
            "１\n３\n５\n７",
            "1,,\n3,,\n,,\n5,,\n7,,",
            "1 - 3 - 5 - 7",
            "one, three, five and seven",
            "1\u{a0}3\u{a0}5\u{a0}7",
        ],
    ),
    (
        "nim",
        "3 4 5",
        &[
            "1. 3, 4, 5",
            "2) 3 4 5",
            "(a) 3 4 5",
            "(iv) 3 4 5",
            "1. 3\n2. 4\n3. 5",
            "• 3\n• 4\n• 5",
            "- 3\n- 4\n- 5",
            "(3,4,5).",
            "3, 4 and 5 stones",
            "3 stones, 4 stones and 5 stones",
            "Heap 1: 3\nHeap 2: 4\nHeap 3: 5",
            "a=3, b=4, c=5",
            "A 3\nB 4\nC 5",
            "Heap 1\t3\nHeap 2\t4\nHeap 3\t5",
            "Row 1 - 3\nRow 2 - 4\nRow 3 - 5",
            "1.\n3\n2.\n4\n3.\n5",
            "Heap 1\tHeap 2\tHeap 3\n3\t4\t5",
            "Exercise 1.5: 3, 4, 5",
            "$(3,4,5)$",
            "Input: piles = [3,4,5]\nOutput: false",
            ",heap\n0,3\n1,4\n2,5",
            "Heap,Size\n1,3\n2,4\n3,5",
            "| # | size |\n|---|---|\n| 1 | 3 |\n| 2 | 4 |\n| 3 | 5 |",
            "Export of 2024-03-01\n3\n4\n5",
            "There are 3 piles with 3, 4 and 5 coins.",
            "Problem 2: Who wins 3, 4, 5?",
            "Find all winning moves with three piles of 3, 4, and 5 chips.",
            "3\n3 4 5",
            "1\n3\n3 4 5",
            "3\n3 4 5\n0",
            "Nim homework\nHeap size\n3\n4\n5",
            "red: 3\ngreen: 4\nblue: 5",
            "Heap 1 has 3 stones. Heap 2 has 4 stones. Heap 3 has 5 stones.",
            "Colour;Stones\nred;3\ngreen;4\nblue;5\nTotal;12",
            "a\tb\tc\n3\t4\t5",
            "Nim 3 4 5",
            "Problem 7. 3 4 5",
            "Pile,Marbles\n1,3\n2,4\n3,5",
            "Index,Number\n0,3\n1,4\n2,5",
            "1st heap: 3\n2nd heap: 4\n3rd heap: 5",
            "Week 3 homework\nSize\n3\n4\n5",
        ],
    ),
    ("nim", "1000 5", &["10**3 5"]),
    ("nim", "14", &["1.4E+01", "14.0", "**14**", "1.40e1", "fourteen"]),
    (
        "nim",
        "100 200 300",
        &["[100,200,300]", "100 200 300", "100, 200, 300", "a,b,c\n100,200,300"],
    ),
    ("nim", "2 3 4", &["Heap\n2\n3\n4", "Position\n2\n3\n4", "Stones,,\n2,,\n3,,\n4,,"]),
    (
        "nim",
        "1 2 3; 5 5",
        &[
            "2\n3\n1 2 3\n2\n5 5",
            "3\n1 2 3\n2\n5 5\n0",
            "2\n1 2 3\n5 5",
            "1. 1 2 3\n2. 5 5",
            "(a) 1, 2, 3 (b) 5, 5",
            "Game 1: 1 2 3\nGame 2: 5 5",
            "[[1,2,3],[5,5]]",
            "[\n[\n1,\n2,\n3\n],\n[\n5,\n5\n]\n]",
            "Exercise 2\n(a) 1, 2, 3\n(b) 5, 5",
            "Case 1:\n1 2 3\nCase 2:\n5 5",
            "Sample Input\n2\n3\n1 2 3\n2\n5 5\nSample Output\nSecond\nSecond",
            "2. Find all winning moves in Nim,\n(a) with three piles of 1, 2, and 3 chips.\n(b) with two piles of 5 and 5 chips.",
            "(1, 2, 3), (5, 5)",
            "Q1. 1 2 3\nQ2. 5 5",
            "1a) 1 2 3\n1b) 5 5",
            "1.- 1 2 3\n2.- 5 5",
            "(5) 1 2 3\n(6) 5 5",
            "Case\tPosition\n1\t(1,2,3)\n2\t(5,5)",
            "Case,Heaps\n1,\"1,2,3\"\n2,\"5,5\"",
            "Student,A,B,C\n1,1,2,3\n2,5,5,",
            "Case,Heap 1,Heap 2,Heap 3\n1,1,2,3\n2,5,5,",
            "Name;Heaps\nred;1 2 3\nblue;5 5",
            "Game 1\nHeap 1: 1\nHeap 2: 2\nHeap 3: 3\nGame 2\nHeap 1: 5\nHeap 2: 5",
        ],
    ),
    (
        "nim",
        "1 1; 2 2; 3 4",
        &[
            "pile1,pile2\n1,1\n2,2\n3,4",
            "Heap A\tHeap B\n1\t1\n2\t2\n3\t4",
            "id,a,b\n7,1,1\n9,2,2\n4,3,4",
            "a b\n1 1\n2 2\n3 4",
        ],
    ),
    ("nim", "100 200; 5 5", &["1. 100 200\n2. 5 5", "x,y\n100,200\n5,5"]),
    (
        "wythoff",
        "100 162",
        &["(100,162)", "100-162", "Wythoff's game\n100 162", "a = 100, b = 162"],
    ),
    ("wythoff", "4 7; 3 5", &["4 7\n3 5", "4,7\n3,5", "4 7; 3 5", "2\n4 7\n3 5"]),
    ("kayles", "5 8", &["Row\n5\n8", "Row 1: 5\nRow 2: 8", "Kayles: 5, 8"]),
    ("kayles", "5; 8", &["1. 5\n2. 8", "Game 1: 5\nGame 2: 8", "Case,Pins\n1,5\n2,8"]),
    ("kayles", "4; 5 2", &["(4)\n(5, 2)"]),
    ("turtles", "1 0 0 1", &["HTTH.", "h t t h", "Coin\nheads\nT\nT\nH", "Row: HTTH"]),
    ("turtles", "1 0; 0 0 1", &["1. HT\n2. TTH", "Case 1: HT\nCase 2: TTH"]),
];

#[test]
fn a_paste_that_one_reading_accounts_for_is_answered_at_once() {
    assert_none(SURE.iter().flat_map(|(game, expected, texts)| {
        texts.iter().map(|text| unless_sure("en", game, text, expected))
    }));
}

#[test]
fn a_paste_that_fits_several_readings_is_asked_about() {
    let asked = |game, (text, meant)| unless_asked("en", game, text, meant, "");
    assert_none(
        [
            ("Size,Price\n3,10\n4,20", "3 4"),
            ("a,b,win\n3,3,0\n1,2,1", "3 3; 1 2"),
            ("Pupil,Marbles\n1,3\n2,4", "3 4"),
            ("Example 1:\n2\n5\n5", "5 5"),
            ("3 = 4", "3 4"),
            ("5\n1 2 3\n4 4", "1 2 3 4 4"),
            ("1\n6", "6"),
            ("3\n3\n4\n5", "3 4 5"),
            ("2\n6 6\n0", "6 6"),
            ("1 2 3\n4 4", "1 2 3; 4 4"),
            ("1 3\n2 4\n3 5", "3 4 5"),
            ("n = 3\n3 4 5", "3 4 5"),
            ("Heaps: 3\n4\n5", "3 4 5"),
            ("Exercise 4 1 2 3", "1 2 3"),
            ("No. 4 3 5 7", "3 5 7"),
            ("Heaps 7\n9\n11", "7 9 11"),
            ("I have 3 stones\n4 stones\n5 stones", "3 4 5"),
            ("N: 3\nA: 3 4 5", "3 4 5"),
            ("3\n3\n4\n5\n0", "3 4 5"),
            ("2\n3 1 2 3\n2 5 5", "1 2 3; 5 5"),
            ("3 1 2 3\n2 5 5\n0", "1 2 3; 5 5"),
            ("1,3;5 7", "1 3; 5 7"),
            ("{1 3\n5 7}", "1 3 5 7"),
            ("Consider Nim with heaps of sizes 3,\n4 and 5.", "3 4 5"),
            ("1,000 2,500", "1000 2500"),
            ("1 000 000", "1000000"),
            ("12\u{202f}500", "12500"),
            ("[1,000, 2,500]", "1000 2500"),
            ("1,200.00", "1200"),
            ("１，０００", "1000"),
            ("1,5\n2,5", "1 5; 2 5"),
            ("heaps 1 to 4", "1 2 3 4"),
            ("1, 2, ..., 5", "1 2 3 4 5"),
            ("Heaps\n3\n4\nHeaps\n5\n6", "3 4; 5 6"),
        ]
        .map(|it| asked("nim", it)),
    );
    assert_none([asked("turtles", ("HT, TT", "1 0; 0 0")), asked("kayles", ("5\n8", "5; 8"))]);
}

#[test]
fn whatever_a_reading_does_not_use_is_named() {
    assert_none(
        [
            ("nim", "3 5 million", "3 5", "million"),
            ("nim", "three heaps of 7", "7", "three"),
            ("nim", "3\nx\n5", "3 5", "x"),
            ("nim", "heap\n#N/A\n4\n4", "4 4", "#N/A"),
            ("nim", "heap\nNaN\n4\n4", "4 4", "NaN"),
            ("nim", "heap\n?\n4\n4", "4 4", "?"),
            ("nim", "heap\nlots\n4\n4", "4 4", "lots"),
            ("nim", "Heap 1: 3\nHeap 2:\nHeap 3: 5", "3 5", "Heap 2"),
            ("nim", "n=21, k=3", "21 3", "k"),
            ("nim", "Results 2024\nHeap\n3\n4", "3 4", "Results 2024"),
            ("nim", "Chomp\n3 4", "3 4", "Chomp"),
            ("nim", "Zeckendorf's game\n3\n4", "3 4", "Zeckendorf"),
            ("nim", "Tame Nim\nHeap\n3\n4", "3 4", "Tame"),
            (
                "nim",
                "Grabbing the end stone is fatal.\n3\n4",
                "3 4",
                "Grabbing the end stone is fatal",
            ),
            ("nim", "Heap 1: 3\nHeap 2: 4\nTotal: 8", "3 4", "Total: 8"),
            ("nim", "Heap 1,Heap 2,Nim-sum\n3,4,7\n1,1,0", "3 4; 1 1", "Nim-sum"),
            ("nim", "Heap 1: lots\nHeap 2: 7\nHeap 3: 7", "7 7", "Heap 1: lots"),
            ("nim", "red: lots\nblue: 7\ngreen: 7", "7 7", "red: lots"),
            ("nim", "1. see above\n2. 1 2\n3. 3 3", "1 2; 3 3", "1. see above"),
            ("nim", "Position 12\nPosition 13", "13", "Position 12"),
            ("nim", "Heap A,Heap B,Heap C\n7,7,fiv", "7 7", "fiv"),
            ("nim", "7, ?, 7", "7 7", "?"),
            ("nim", "x = y = 7, z = 3", "7 3", "x = y"),
            ("nim", "Misére\n1\n1\n1", "1 1 1", "Misére"),
            ("subtraction", "Take: 3\n21", "21", "Take: 3"),
            ("staircase", "Top: 3\nBottom: 0", "3 0", "Top|Bottom"),
            ("turtles", "two heads", "1", "two"),
            ("nim", "Size,Remarks\n3,misère\n4,ok", "3 4", "misère"),
            ("nim", "3 4 5\nOutput\n2", "3 4 5", "2"),
            ("nim", "3\n4\n5. Who wins?", "3 4", "5. Who wins"),
            ("subtraction", "Take up to 5\n31", "31", "Take up to 5"),
            ("subtraction", "n,k\n19,4\n18,5", "19 18", "k"),
            ("staircase", "Step 0: 3\nStep 1: 4", "3 4", "Step 0"),
            ("turtles", "HTXH\nTHH", "0 1 1", "HTXH"),
            ("turtles", "Heads\nH\nT", "1 0", "Heads"),
        ]
        .map(|(game, text, meant, unused)| unless_asked("en", game, text, meant, unused)),
    );
}

#[test]
fn the_amounts_of_a_subtraction_game_are_not_heaps() {
    for text in [
        "S = {1,3,4}\n21",
        "n = 21, S = {1, 3, 4}",
        "21\ntake: 1, 3 or 4",
        "S(1,3,4) 21",
        "Subtraction set {1,3,4}, 21 chips",
    ] {
        assert_has!(
            answer(&solved("subtraction", text)),
            "Read 1 heap: 21. A move takes 1, 3 or 4."
        );
    }
}

#[test]
fn whatever_is_skipped_is_named() {
    for (text, skipped) in [
        ("Heap size\r\n3\r\n4\r\n5", "Skipped the heading “Heap size”."),
        (
            "Week 2\n\n\"Stones\"\n3\n4\n5",
            "Skipped the heading “Week 2”. Skipped the heading “Stones”.",
        ),
        ("a\tb\tc\n3\t4\t5", "Skipped the heading “a\tb\tc”."),
        ("Game 7: 3, 4, 5", "Skipped the labels."),
        ("Size (stones),,\n3\n4\n5", "Skipped the heading “Size (stones)”."),
        ("2) 3 4 5", "Skipped the numbering."),
        ("3\n3 4 5", "Each case begins by counting its heaps."),
        (
            "1\n3\n3 4 5",
            "The first number counts the cases. Each case begins by counting its heaps.",
        ),
        ("3 4 5\nAnswer: first", "Skipped the answers."),
    ] {
        assert_has!(answer(&solved("nim", text)), format!("Read 3 heaps: 3, 4, 5. {skipped} The"));
    }
}

#[test]
fn what_cannot_be_read_gets_a_message_that_names_the_value() {
    let (many, doubt) = ("1 ".repeat(1001), "could be one number or several");
    for (game, text, message) in [
        ("nim", "1.000", doubt),
        ("nim", "[1_000_000, 5]", doubt),
        ("nim", "3,00\n14,00", doubt),
        ("nim", "name,a,b\nred,\"1,200\"", doubt),
        ("nim", "5!", "“5!” must be written out"),
        ("nim", "10^9+7", "“10^9+7” must be written out"),
        ("nim", "2^31-1", "“2^31-1” must be written out"),
        ("nim", "10^18 - 1", "“10^18 - …” must be written out"),
        ("nim", "1.23457E+17", "must be written out"),
        ("nim", "forty-two 7", "“forty-two” must be written out"),
        ("nim", "3 -4", "“-4” is negative."),
        ("nim", "-4 3", "“-4” is negative."),
        ("nim", "3 −4", "“−4” is negative."),
        ("nim", "2.5", "“2.5” is not a whole number."),
        ("nim", "3 .5", "“.5” is not a whole number."),
        ("nim", "1/2", "“1/2” is not a whole number."),
        (
            "nim",
            "hello",
            "“hello” is not a number. The plain form is a line for each case, as in “Case 1: 3, 4, 5”.",
        ),
        (
            "nim",
            "1000000000000000001",
            "“1000000000000000001” is over the limit of 1000000000000000000.",
        ),
        ("nim", &"9".repeat(5000), "“999999999999999999999999999999…” is over the limit"),
        ("nim", &many, "There are 1001 heaps, and the most is 1000."),
        ("nim", &"(1 2)".repeat(1001), "There are 1001 cases, and the most is 1000."),
        ("nim", &"7\n".repeat(5_000_000), "more than 100000 characters"),
        ("nim", "Row 1: II\nRow 2: III", "“II” is not a number."),
        ("nim", "heap,size\n1,\n2,\n3,", "There are no heaps."),
        ("turtles", "HTXH", "“HTXH” is not a row"),
        ("wythoff", "1 2 3", "has 2 heaps, not 3."),
        ("turtles", &"H".repeat(16), "1 to 15 coins, not 16."),
    ] {
        let tab = solved(game, text);
        assert_has!(tab.solve.notice().en(), message);
        assert_eq!(answer(&tab), "");
    }
}
