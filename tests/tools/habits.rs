//! How often players err, and in what way: people by their rating, and enprise's levels in the same positions.

use std::collections::BTreeMap;

use enprise::{Color, Game, MistakeKind, Move, Position, Search, Status, analyse, read_games};

use crate::Result;
use crate::player::{Player, Record};

const BANDS: [(u32, &str); 4] =
    [(0, "Under 1100"), (1100, "1100 to 1499"), (1500, "1500 to 1899"), (1900, "1900 and over")];
/// What a capture must win, in pawns, to be plainly offered.
const PLAIN_GAIN: i32 = 2;

pub fn run(enprise: &str, file: &str, levels: u8) -> Result<()> {
    let games: Vec<Game> = read_games(&std::fs::read_to_string(file)?).collect::<std::result::Result<_, _>>()?;
    let mut players = (1..=levels).map(|level| Player::of_level(enprise, level)).collect::<Result<Vec<_>>>()?;
    let (mut people, mut programs) = (BTreeMap::<_, Habits>::new(), vec![Habits::default(); players.len()]);
    for (game, seed) in games.iter().zip(1..) {
        players.iter_mut().try_for_each(|player| player.set_seed(seed))?;
        let mut record = Record::new(game.start().clone());
        for play in game.moves().iter().map_while(|step| step.play()) {
            let tag = if record.position.turn() == Color::White { "WhiteElo" } else { "BlackElo" };
            let rating: u32 = game.tag(tag).ok_or("a game has no ratings")?.parse()?;
            let band = BANDS.iter().rfind(|(least, _)| rating >= *least);
            let mut judged = vec![(play, Habits::of(&record.position, play)?)];
            people.entry(band).or_default().add(&judged[0].1);
            for (player, habits) in players.iter_mut().zip(&mut programs) {
                let own = player.think(&record)?.0;
                if judged.iter().all(|(other, _)| *other != own) {
                    judged.push((own, Habits::of(&record.position, own)?));
                }
                judged.iter().filter(|(other, _)| *other == own).for_each(|(_, one)| habits.add(one));
            }
            record.play(play)?;
        }
    }
    println!("| Player | Moves | Mistakes | Loose | Mate | Tactic | Missed | Deep | Takes | Mates |");
    people.iter().for_each(|(band, habits)| habits.print(band.map_or("", |band| band.1)));
    programs.iter().zip(1..).for_each(|(habits, level)| habits.print(&format!("Level {level}")));
    Ok(())
}

#[derive(Clone, Copy)]
enum Count {
    Moves,
    /// The kinds of mistake: it allows a winning capture, a mate or another tactic, misses one, or is deep.
    Loose,
    Mate,
    Tactic,
    Missed,
    Deep,
    Offers,
    OffersTaken,
    MatesInOne,
    MatesPlayed,
}

#[derive(Clone, Default)]
struct Habits([u32; 10]);

impl Habits {
    /// Of one move.
    fn of(position: &Position, play: Move) -> Result<Habits> {
        let (analysis, mut after) = (analyse(position), position.clone());
        after.play(play)?;
        let offers: Vec<_> =
            analysis.captures.iter().filter(|it| it.side == position.turn() && it.gain >= PLAIN_GAIN).collect();
        let kind = Search::default().mistake(&after)?.map(|mistake| match (mistake.kind, mistake.reply) {
            (MistakeKind::Missed, _) => Count::Missed,
            (MistakeKind::Blunder, Some(reply)) if reply.mate.is_some() => Count::Mate,
            (MistakeKind::Blunder, Some(reply)) if reply.play.as_move().victim().is_some() => Count::Loose,
            (MistakeKind::Blunder, Some(_)) => Count::Tactic,
            _ => Count::Deep,
        });
        let counts = [
            Some(Count::Moves),
            kind,
            (!offers.is_empty()).then_some(Count::Offers),
            offers.iter().any(|it| it.play.to() == play.to()).then_some(Count::OffersTaken),
            analysis.checks.iter().any(|check| check.mate).then_some(Count::MatesInOne),
            (after.status() == Status::Checkmate).then_some(Count::MatesPlayed),
        ];
        let mut habits = Habits::default();
        counts.into_iter().flatten().for_each(|count| habits.0[count as usize] = 1);
        Ok(habits)
    }

    fn add(&mut self, other: &Habits) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own += other);
    }

    fn print(&self, name: &str) {
        let [moves, loose, mate, tactic, missed, deep, offers, taken, mates, played] = self.0;
        let kinds = [loose + mate + tactic + missed + deep, loose, mate, tactic, missed, deep];
        let rates = kinds.map(|count| format!("{:.1}", 100.0 * f64::from(count) / f64::from(moves))).join(" | ");
        println!("| {name} | {moves} | {rates} | {}% | {played} of {mates} |", 100 * taken / offers.max(1));
    }
}
