//! Which positions a scan keeps.

use super::Scan;
use crate::board::{ByColor, Color};
use crate::tactics::{Outlook, Word};

impl Scan {
    /// `played_by` says which sides the player has in this record.
    #[inline]
    pub(super) fn keeps(&self, outlook: &Outlook, played_by: ByColor<bool>) -> bool {
        let position = outlook.study.position();
        self.ply.is_none_or(|ply| ply == position.ply())
            && (self.player.is_none() || (position.ply() > 0 && played_by[!position.turn()]))
            // The words that need no search come first, so that it runs only where they leave a doubt.
            && [false, true].into_iter().all(|searching| {
                let is_due = |group: &&Vec<Word>| group.iter().any(|word| word.needs_search()) == searching;
                self.only.iter().filter(is_due).all(|group| group.iter().any(|&word| outlook.has(word)))
                    && !self.not.iter().any(|&word| word.needs_search() == searching && outlook.has(word))
            })
            && (self.themes.is_empty() || outlook.tactic().is_some_and(|it| it.themes.iter().any(|it| self.themes.contains(it))))
    }

    /// The sides whose name is the player's, in any case; failing that, those whose name has all its words.
    pub(super) fn sides_played(&self, name_of: impl Fn(Color) -> String) -> ByColor<bool> {
        let mut sides = ByColor::default();
        let Some(wanted) = self.player.as_deref().map(words) else { return sides };
        let names = Color::BOTH.map(|color| (color, words(&name_of(color))));
        let has_exact = names.iter().any(|(_, name)| *name == wanted);
        for (color, name) in names {
            sides[color] = if has_exact { name == wanted } else { wanted.iter().all(|word| name.contains(word)) };
        }
        sides
    }
}

fn words(name: &str) -> Vec<String> {
    name.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}
