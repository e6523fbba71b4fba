//! Chat without commands, as on Matrix: what is meant for the bot, and what is not.

use super::*;

/// A room in which messages have ids, and the bot's go out at once.
struct Room {
    chat: Chat,
    count: usize,
    last_chat: Option<Timestamp>,
}

/// What the bot said in answer, and the id of its last message.
#[derive(Debug, Default)]
struct Heard {
    id: String,
    text: String,
}

impl Room {
    fn new() -> Room {
        Room {
            chat: Chat::on(Platform::Matrix),
            count: 0,
            last_chat: None,
        }
    }

    /// Ann has White against Bob. Returns the first board too.
    fn playing(game: &str) -> (Room, Heard) {
        let mut room = Room::new();
        let board = room.start(game);
        (room, board)
    }

    fn start(&mut self, game: &str) -> Heard {
        self.command(&format!("ann: challenge {game} @bob white"));
        self.command("bob: accept")
    }

    fn carry_out(&mut self, mut request: Request) -> Heard {
        self.count += 1;
        self.chat.now += SignedDuration::from_secs(1);
        request.key = Some(format!("${}", self.count));
        self.chat.submit(&request);
        let mut sent = self.chat.deliver("games");
        sent.extend(self.chat.deliver(&slow_queue(&request.person.user)));
        if let Some(thread) = self.chat.place.thread.clone() {
            sent.extend(self.chat.deliver(&thread));
        }
        let texts: Vec<&str> = sent.iter().map(|(_, text)| &**text).collect();
        Heard {
            text: texts.join("\n"),
            id: sent.last().map(|(id, _)| id.clone()).unwrap_or_default(),
        }
    }

    fn command(&mut self, line: &str) -> Heard {
        let (speaker, words) = line.split_once(": ").unwrap();
        self.carry_out(self.chat.request(speaker, parse(words)))
    }

    /// `None` if the bot takes it for chat.
    fn remark(&mut self, line: &str, to: Option<&Heard>) -> Option<Heard> {
        let (speaker, text) = line.split_once(": ").unwrap();
        let remark = Remark {
            place: self.chat.place.clone(),
            user: speaker.to_owned(),
            text: text.to_owned(),
            is_addressed: self.chat.place.is_private(),
            in_reply_to: to.map(|message| message.id.clone()),
            last_chat: self.last_chat,
        };
        let Some(command) = self.chat.club.understand(&remark, self.chat.now).unwrap() else {
            self.last_chat = Some(self.chat.now + SignedDuration::from_millis(1));
            return None;
        };
        Some(self.carry_out(self.chat.request(speaker, Ok(command))))
    }

    #[track_caller]
    fn reply(&mut self, to: &Heard, line: &str, expected: &str) -> Heard {
        saying(self.remark(line, Some(to)), expected)
    }

    #[track_caller]
    fn say(&mut self, line: &str, expected: &str) -> Heard {
        saying(self.remark(line, None), expected)
    }

    fn edit(&mut self, original: usize, line: &str) -> Option<Heard> {
        let (speaker, words) = line.split_once(": ").unwrap();
        Some(self.carry_out(Request {
            edits: Some(format!("${original}")),
            ..self.chat.request(speaker, parse(words))
        }))
    }
}

#[track_caller]
fn saying(heard: Option<Heard>, expected: &str) -> Heard {
    let heard = heard.expect("the bot was silent");
    assert!(
        heard.text.contains(expected),
        "{heard:?} lacks {expected:?}"
    );
    heard
}

#[test]
fn a_letter_and_then_a_square_drop_a_piece() {
    let (mut room, board) = Room::playing("shogi");
    let board = room.reply(&board, "ann: +7776FU", "played Pc3-c4");
    let board = room.reply(&board, "bob: ３四歩", "played Pg7-g6");
    let picker = room.reply(&board, "ann: b2", "Bb2xh8+ · promote");
    let board = room.reply(&picker, "ann: 8h2b+", "Captured: h8");
    let board = room.reply(&board, "bob: 同銀", "reply with its letter: B");
    let picker = room.reply(&board, "ann: b", "Choose one of the marked squares");
    room.reply(&picker, "ann: e5", "played B@e5");
}

#[test]
fn a_number_chooses_a_formation() {
    let (mut room, board) = Room::playing("janggi");
    let board = room.reply(&board, "bob: 3", "bob set up HEEH");
    let board = room.reply(&board, "ann: 1", "ann set up EHEH");
    room.reply(&board, "ann: 7978", "played Pi4-h4");
}

#[test]
fn a_square_and_then_a_number_play_a_move() {
    let (mut room, board) = Room::playing("chess");
    let picker = room.reply(&board, "ann: G1", "1 → Nf3\n2 → Nh3");
    let refusal = room.reply(&picker, "ann: 7", "not one of the choices");
    let board = room.reply(&refusal, "ann: 2", "ann played Nh3");
    room.reply(&board, "bob: g8", "Nf6");
    room.say("bob: f6", "bob played Nf6");
    room.reply(&picker, "ann: 1", "earlier turn");
}

#[test]
fn few_moves_are_on_the_board_at_once_and_by_letters_where_squares_have_numbers() {
    let (mut room, board) = Room::playing("polish");
    assert!(
        board
            .text
            .contains("Reply with a letter to play:\nA → 31-26")
    );
    let board = room.reply(&board, "ann: a", "ann played 31-26");
    room.reply(&board, "bob: 19", "A → 19-");
}

#[test]
fn a_reply_to_anything_about_a_game_is_a_move_there() {
    for asked in [
        "ann: moves",
        "ann: board",
        "ann: move e5",
        "ann: hint",
        "ann: draw",
    ] {
        let (mut room, _) = Room::playing("chess");
        let answer = room.command(asked);
        room.start("chess");
        room.reply(&answer, "ann: e4", "Chess #1");
        assert_eq!(room.chat.game(1).moves, ["e2e4"], "{asked}");
    }
}

#[test]
fn a_reply_is_read_in_the_players_language_and_past_an_emoji() {
    let (mut room, board) = Room::playing("chess");
    room.command("ann: settings language:pl");
    let board = room.reply(&board, "ann: Sf3", "played Nf3");
    room.reply(&board, "bob: b7-b", "Where should b7 go?");
    room.reply(&board, "bob: b77", "b77");
    room.reply(&board, "bob: b7-b6 🙂", "b6");
    assert_eq!(room.chat.game(1).moves, ["g1f3", "b7b6"]);
}

#[test]
fn a_reply_to_a_lesson_is_its_answer() {
    let mut room = Room::new();
    room.command("ann: learn");
    let lesson = room.say("ann: Gounki", "step 1");
    let picker = room.reply(&lesson, "ann: d3", "2 → d3-e4");
    room.reply(&picker, "ann: 2", "Yes, d3-e4");
}

#[test]
fn replies_lead_from_a_review_to_a_retry_and_through_the_game() {
    let mut room = Room::new();
    room.command("ann: import [White \"ann\"] [Variant \"gounki\"] [FEN \"2R4s/8/8/8/8/8/S7/5r2 w\"] 1. a2-a3 f1-out");
    let review = room.command("ann: review");
    let mistake = room.reply(&review, "ann: 1", "Reply r to try this one again");
    let retry = room.reply(&mistake, "ann: r", "Find the best move");
    room.reply(&retry, "ann: c8-out", "Yes, c8-out");
    room.reply(&mistake, "ann: n", "played f1-out");
}

#[test]
fn a_game_is_chosen_by_any_of_its_names_and_a_miss_is_refused() {
    let mut room = Room::new();
    let list = room.command("ann: challenge");
    room.say("ann: 2", "not one of the choices");
    let refusal = room.reply(&list, "ann: backgammon", "not one of the choices");
    room.reply(&refusal, "ann: Szachy", "wants to play Chess");
    assert!(room.remark("ann: so many games", Some(&list)).is_none());
}

#[test]
fn yes_and_no_answer_a_challenge_or_an_offer() {
    let mut room = Room::new();
    room.command("ann: challenge byte @bob white");
    assert!(room.remark("cat: ok", None).is_none());
    let challenge = room.command("ann: challenge chess @bob white");
    room.reply(&challenge, "bob: Yes!", "game begins");
    room.command("ann: draw");
    room.say("bob: no", "declined the draw");
    room.command("ann: move e4");
    room.command("ann: takeback");
    room.say("bob: ok", "taken back");
}

#[test]
fn a_number_answers_which_one() {
    let (mut room, _) = Room::playing("byte");
    room.start("byte");
    saying(Some(room.command("ann: move b2-c3")), "Which one?");
    room.say("ann: #2", "Byte #2");
    assert_eq!(room.chat.game(2).moves, ["b2-c3"]);
}

#[test]
fn a_bare_move_plays_in_the_games_thread_and_in_a_direct_room_only() {
    let (mut room, board) = Room::playing("chess");
    assert!(room.remark("ann: e4", None).is_none());
    room.chat.place.thread = Some(board.id);
    assert!(room.remark("cat: e4", None).is_none());
    room.say("ann: e4", "ann played e4");
    room.chat.place.thread = None;
    room.chat.place.readers = Readers::OnePerson;
    room.say("bob: e5", "bob played e5");
}

#[test]
fn chat_is_left_alone_and_closes_an_open_question() {
    let (mut room, board) = Room::playing("brazilian");
    for words in ["nice board", "+1", "ok", "👍", "2?", "good game"] {
        assert!(
            room.remark(&format!("ann: {words}"), Some(&board))
                .is_none(),
            "{words}"
        );
    }
    assert!(room.remark("ann: 2", None).is_none());
    room.reply(&board, "ann: 2", "ann played");
    room.chat.now += SignedDuration::from_hours(2);
    assert!(room.remark("bob: 2", None).is_none());
}

#[test]
fn an_edit_mends_a_refused_move_once_and_never_a_played_one() {
    let (mut room, _) = Room::playing("chess");
    room.command("ann: move e5");
    let refused = room.count;
    saying(room.edit(refused, "ann: move e6"), "can reach e6");
    saying(room.edit(refused, "ann: move e4"), "ann played e4");
    room.command("bob: move e5");
    let played = room.count;
    saying(room.edit(refused, "ann: move d4"), "as a new message");
    room.command("ann: move d4");
    saying(room.edit(played, "bob: move d5"), "as a new message");
    assert_eq!(room.chat.game(1).moves, ["e2e4", "e7e5", "d2d4"]);
}
