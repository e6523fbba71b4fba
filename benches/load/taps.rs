//! A move by two taps: the piece, which is answered with a picture, and the square, which plays.

use std::time::Duration;

use crate::crowd::SEEDED_PLIES;
use crate::stand_in::{Message, id_of};
use crate::{CROWDS, baseline, move_times, percentile, seeded};

const ROUNDS: usize = 9;
/// Between taps, as between the baseline's commits.
const PAUSE: Duration = Duration::from_millis(3);

pub fn time_taps(line: &[String]) {
    let crowd = CROWDS[1];
    let (discord, mut bot) = seeded(crowd, line);
    bot.start(&discord);
    let games: Vec<u64> = (1..=100).map(|index| index * crowd.running / 100).collect();
    let mut of_picture = Vec::new();
    let mut of_sum = Vec::new();
    for (ply, notation) in line.iter().enumerate().skip(SEEDED_PLIES).take(ROUNDS) {
        let (commit, picture) = baseline(&bot, line);
        let messages_before = discord.state().messages.len();
        let mut first_taps = Vec::new();
        let mut second_taps = Vec::new();
        for &game in &games {
            let player = crowd.mover(&discord, game, ply);
            let piece = format!("piece/{game}/{ply}/{}", &notation[..2]);
            let board = Message {
                id: discord.state().new_id(),
                channel: player.channel,
                ..Message::default()
            };
            let tap = player.send_press(&board, &piece);
            let picker = player.answer_to(&tap);
            let has_picture = picker.body["attachments"][0].is_object();
            assert!(has_picture, "{}", picker.text());
            let tapped_at = discord.state().interactions[&id_of(&tap)].sent;
            first_taps.push(picker.arrived.unwrap() - tapped_at);
            std::thread::sleep(PAUSE);

            let tap = player.send_press(&picker, &format!("choose/{game}/{ply}/{notation}"));
            second_taps.push((game, id_of(&tap)));
            player.answer_to(&tap);
            discord.wait_until("the turn", |state| {
                state.messages.len() == messages_before + second_taps.len()
            });
            std::thread::sleep(PAUSE);
        }
        let first = percentile(first_taps, 0.5);
        let second = percentile(move_times(&discord, &second_taps, messages_before), 0.5);
        of_picture.push((first, picture));
        of_sum.push((second, commit + picture));
    }
    println!("| tap | baseline | it takes | answered in | of the baseline |");
    println!("| --- | --- | --- | --- | --- |");
    print_row("the piece | a picture", of_picture);
    print_row("the square | a commit and a picture", of_sum);
}

/// The round with the middle ratio, and the range of all.
fn print_row(heading: &str, mut rounds: Vec<(Duration, Duration)>) {
    let ratio = |(tap, baseline): &(Duration, Duration)| tap.div_duration_f64(*baseline);
    rounds.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));
    let [least, middle, most] = [0, ROUNDS / 2, ROUNDS - 1].map(|index| ratio(&rounds[index]));
    let (tap, baseline) = rounds[ROUNDS / 2];
    println!("| {heading} | {baseline:.2?} | {tap:.2?} | {middle:.2} ({least:.1}–{most:.1}) |");
}
