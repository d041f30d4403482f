use play::Rng;
use race::{
    Link,
    table::{self, Full, HeadToHead, MOST_FRIENDS},
};
use store::{Id, LONGEST_MAPS, Map};

use crate::{daily, link, win};

fn opened<'a>(links: impl IntoIterator<Item = &'a Link>) -> Map {
    let mut map = Map::default();
    links
        .into_iter()
        .for_each(|link| table::enter(&mut map, link).unwrap());
    map
}

fn merged(mut first: Map, second: &Map) -> Map {
    first.merge(second);
    first
}

fn names(map: &Map) -> Vec<String> {
    table::friends(map)
        .into_iter()
        .map(|friend| friend.name)
        .collect()
}

#[test]
fn links_make_one_table_in_any_order_opened_twice_and_on_two_devices() {
    let mut links = Vec::new();
    for (day, person) in (0..20).flat_map(|day| [(day, 1), (day, 2)]) {
        links.push(link(
            person,
            &format!("Name {day}"),
            day as u32,
            daily("crowns", day, 48),
        ));
    }
    let in_order = opened(&links);
    assert_eq!(names(&in_order), ["Name 19", "Name 19"]);
    let kept = Vec::from_iter((4..20).rev().map(|day| daily("crowns", day, 48)));
    assert_eq!(table::friends(&in_order)[1].dailies, kept);
    let mut rng = Rng::new(2);
    for _ in 0..50 {
        (1..links.len()).for_each(|last| links.swap(last, rng.below(last + 1)));
        assert_eq!(opened(links.iter().chain(&links[..9])), in_order);
        assert_eq!(
            merged(opened(&links[..25]), &opened(&links[15..])),
            in_order
        );
    }
}

#[test]
fn a_new_name_outlasts_later_links_and_a_removal_outlasts_a_merge() {
    let (id, links) = (
        Id::new(1),
        [1, 2].map(|day| link(1, "Ana", 0, daily("sudoku", day, 48))),
    );
    let mut map = opened(&links[..1]);
    table::rename(&mut map, id, " Mum ", 5);
    table::enter(&mut map, &links[1]).unwrap();
    assert_eq!(names(&map), ["Mum"]);

    let backup = map.clone();
    table::remove(&mut map, id, 6);
    let mut map = merged(backup.clone(), &map);
    assert_eq!(
        (table::friends(&map), table::name_of(&map, id)),
        (Vec::new(), None)
    );
    table::enter(&mut map, &links[0]).unwrap();
    assert_eq!(
        table::friends(&merged(map, &backup)),
        table::friends(&opened(&links[..1]))
    );
}

#[test]
fn a_player_is_not_their_own_friend_on_either_device() {
    let (mut phone, mut desk) = (Map::default(), Map::default());
    let (older, newer) = (
        table::own_id(&mut phone, 9, 1),
        table::own_id(&mut desk, 3, 2),
    );
    let own = link(3, "Me", 0, daily("sudoku", 0, 48));
    table::enter(&mut desk, &own).unwrap();
    table::enter(&mut phone, &own).unwrap();
    assert_eq!((names(&desk).len(), names(&phone).len()), (0, 1));
    let mut both = merged(phone, &desk);
    assert!(names(&both).is_empty() && table::is_own(&both, newer));
    assert_eq!(table::own_id(&mut both, 5, 3), older);
}

#[test]
fn head_to_head_counts_only_what_both_have_played() {
    let theirs = [30, 40, 50, 60, 70].map(|seconds| daily("sudoku", seconds as i32, seconds));
    let score = HeadToHead::of(&theirs, |race| {
        (race.finish.millis > 30_000).then_some(win(50_000))
    });
    assert_eq!(
        score,
        HeadToHead {
            wins: 2,
            losses: 1,
            draws: 1
        }
    );
}

#[test]
fn a_full_table_takes_nobody_new_and_never_outgrows_a_backup() {
    let mut map = Map::default();
    for (person, day) in
        (0..MOST_FRIENDS as u64).flat_map(|person| (0..40).map(move |day| (person, day)))
    {
        for game in 0..8 {
            let race = daily(&format!("minesweeper-{game}"), day, 900);
            table::enter(&mut map, &link(u64::MAX - person, "Name", 0, race)).unwrap();
        }
    }
    assert_eq!(
        table::enter(&mut map, &link(1, "", 0, daily("sudoku", 0, 48))),
        Err(Full)
    );
    assert!(serde_json::to_string(&map).unwrap().len() < LONGEST_MAPS * 3 / 4);
}
