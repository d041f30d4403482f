//! A language's word list, which is fetched once.

use std::sync::OnceLock;

use leptos::prelude::*;
use wordle::{Language, Word, WordList};

use crate::platform::{files, loading::LoadFailed, scope::spawn};

static LISTS: [OnceLock<WordList>; 2] = [OnceLock::new(), OnceLock::new()];

pub async fn load(language: Language) -> Result<&'static WordList, LoadFailed> {
    let kept = &LISTS[language as usize];
    if let Some(list) = kept.get() {
        return Ok(list);
    }
    let json = files::fetch(&["words/", language.code(), ".json"].concat()).await?;
    let list = WordList::from_json(language, &json).map_err(|_| LoadFailed)?;
    Ok(kept.get_or_init(|| list))
}

type Action = Box<dyn FnOnce(&'static WordList)>;

/// The list of a screen that shows before it has arrived.
#[derive(Clone, Copy)]
pub struct Words {
    pub language: Language,
    list: RwSignal<Option<&'static WordList>>,
    waiting: StoredValue<Vec<Action>, LocalStorage>,
}

impl Words {
    pub fn fetch(language: Language, on_failure: impl FnOnce() + 'static) -> Self {
        let words = Self {
            language,
            list: RwSignal::new(LISTS[language as usize].get()),
            waiting: StoredValue::new_local(Vec::new()),
        };
        spawn(async move {
            let Ok(list) = load(language).await else {
                return on_failure();
            };
            words.list.set(Some(list));
            let waiting = std::mem::take(&mut *words.waiting.write_value());
            waiting.into_iter().for_each(|action| action(list));
        });
        words
    }

    /// In an effect, this subscribes to the list's arrival.
    pub fn list(self) -> Option<&'static WordList> {
        self.list.track();
        LISTS[self.language as usize].get()
    }

    /// Acts now, or in its turn once the list has arrived.
    pub fn when_loaded(self, action: impl FnOnce(&'static WordList) + 'static) {
        match self.list.get_untracked() {
            Some(list) => action(list),
            None => self.waiting.write_value().push(Box::new(action)),
        }
    }

    /// A word in capitals, with its accent.
    pub fn spell(self, word: Word) -> String {
        (self.list()).map_or_else(|| word.upper(), |list| list.spell_upper(word))
    }
}
