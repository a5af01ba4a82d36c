//! Which positions a scan keeps.

use crate::board::{ByColor, Color};
use crate::coach::{Outlook, Weakness, Word, name};
use crate::scan::job::Job;
use crate::scan::{Ply, Scan};

impl Job {
    /// `played_by` says which sides the player has in this record.
    #[inline]
    pub(crate) fn keeps(&self, outlook: &Outlook, played_by: ByColor<bool>) -> bool {
        self.scan.keeps(outlook, played_by) && (!self.output.sets_exercises() || outlook.tactic().is_some())
    }
}

impl Scan {
    #[inline]
    fn keeps(&self, outlook: &Outlook, played_by: ByColor<bool>) -> bool {
        let position = outlook.study.position();
        self.ply.is_none_or(|ply| ply == Ply::Last || ply == Ply::At(position.ply()))
            && (!self.has_players() || (position.ply() > 0 && played_by[!position.turn()]))
            // The words that need no search come first, so that it runs only where they leave a doubt.
            && [false, true].into_iter().all(|searching| {
                let is_due = |group: &&Vec<Word>| group.iter().any(|word| word.needs_search()) == searching;
                self.only.iter().filter(is_due).all(|group| group.iter().any(|&word| outlook.has(word)))
                    && !self.not.iter().any(|&word| word.needs_search() == searching && outlook.has(word))
            })
            && (!self.has_themes() || outlook.tactic().is_some_and(|tactic| self.wants_one_of(Weakness::of(tactic))))
    }

    pub(crate) fn wants_one_of(&self, mut found: impl Iterator<Item = Weakness>) -> bool {
        let is_wanted =
            |it| self.weaknesses.contains(&it) || self.themes.iter().any(|&theme| it == Weakness::Theme(theme));
        !self.has_themes() || found.any(is_wanted)
    }
}

/// The sides whose name is the player's, in any case and spacing; failing that, those whose name has all its words.
pub(crate) fn sides_played(player: &str, names: &[String; 2]) -> ByColor<bool> {
    let (mut sides, wanted) = (ByColor::default(), name::words(player));
    let names = Color::BOTH.map(|color| (color, name::words(&names[color as usize])));
    let is_exact = |name: &[String]| name.concat() == wanted.concat();
    let has_exact = names.iter().any(|(_, name)| is_exact(name));
    for (color, name) in names {
        sides[color] = if has_exact { is_exact(&name) } else { wanted.iter().all(|word| name.contains(word)) };
    }
    sides
}
