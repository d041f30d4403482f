//! Every text exists in both languages, with the same values in it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn texts(language: &str) -> BTreeMap<String, String> {
    let parts = files(&Path::new("locales").join(language));
    let read = |path| serde_json::from_slice::<BTreeMap<_, _>>(&fs::read(path).unwrap()).unwrap();
    parts.iter().flat_map(read).collect()
}

/// The numbers of the values that a text shows.
fn values(text: &str) -> BTreeSet<usize> {
    (0..10)
        .filter(|index| text.contains(&format!("{{{index}}}")))
        .collect()
}

#[test]
fn both_languages_have_the_same_keys_and_show_the_same_values() {
    let (english, spanish) = (texts("en"), texts("es"));
    assert!(english.keys().eq(spanish.keys()));
    for (key, text) in &english {
        assert!(!text.is_empty() && !spanish[key].is_empty(), "{key}");
        assert_eq!(values(text), values(&spanish[key]), "{key}");
        assert_eq!(text.lines().count(), spanish[key].lines().count(), "{key}");
    }
}

/// A key that is put together at run time is caught by the browser tests, as a console error.
#[test]
fn every_key_that_the_source_spells_out_has_a_text() {
    let english = texts("en");
    let groups: BTreeSet<_> = english
        .keys()
        .filter_map(|key| Some(key.split_once('.')?.0))
        .collect();
    let mut checked = 0;
    for file in files(Path::new("src")) {
        for literal in fs::read_to_string(&file).unwrap().split('"') {
            let is_spelled_like_a_key = literal
                .bytes()
                .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'));
            if is_spelled_like_a_key
                && literal
                    .split_once('.')
                    .is_some_and(|(group, _)| groups.contains(group))
            {
                assert!(
                    english.keys().any(|key| key.starts_with(literal)),
                    "{literal} in {file:?}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 100);
}
