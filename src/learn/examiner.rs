//! Puts a drill on the board, and has the player's moves judged, in the order they were made.

use std::rc::Rc;

use leptos::prelude::*;
use midend::{Command, Drill, Explanation, LessonReply, LessonRequest, Verdict};

use super::{Teacher, classroom::Classroom};
use crate::{
    platform::{
        scope::spawn,
        text::{Sentence, t},
        time,
    },
    ui::messages::toast,
};

/// The milliseconds for which a first tap is given its second.
const SECOND_TAP: u64 = 500;

/// It takes any verdict but an open one, and the player's moves up to the one that was judged.
type Listener<T> = Rc<dyn Fn(Verdict<<T as Teacher>::Engine>, Vec<String>)>;

pub struct Examiner<T: Teacher> {
    pub classroom: Classroom<T>,
    drill: RwSignal<Option<Drill<T::Engine>>, LocalStorage>,
    /// The player's moves on the drill, and how many of them have decided nothing.
    moves: StoredValue<(Vec<String>, usize)>,
    /// The generation of the position whose moves are being judged.
    judging: StoredValue<Option<u32>>,
    listener: StoredValue<Listener<T>, LocalStorage>,
}

impl<T: Teacher> Clone for Examiner<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Teacher> Copy for Examiner<T> {}

impl<T: Teacher> Examiner<T> {
    pub fn new(classroom: Classroom<T>) -> Self {
        let examiner = Self {
            classroom,
            drill: RwSignal::new_local(None),
            moves: StoredValue::default(),
            judging: StoredValue::new(None),
            listener: StoredValue::new_local(Rc::new(|_, _| ())),
        };
        classroom
            .game
            .on_played(move |action| examiner.take(action.to_string()));
        classroom.game.is_locked.set(true);
        examiner
    }

    /// The board takes no move from a verdict until [`Examiner::ask`].
    pub fn on_verdict(self, listener: impl Fn(Verdict<T::Engine>, Vec<String>) + 'static) {
        self.listener.set_value(Rc::new(listener));
    }

    pub fn drill(self) -> Option<Drill<T::Engine>> {
        self.drill.get_untracked()
    }

    pub fn task(self) -> Option<Sentence> {
        let drill = self.drill.read();
        Some(
            self.classroom
                .teacher
                .sentence(&drill.as_ref()?.task.sentence),
        )
    }

    /// Shows a drill as it begins.
    pub fn set(self, drill: Drill<T::Engine>) {
        self.drill.set(Some(drill.clone()));
        self.moves.set_value(Default::default());
        self.take_back();
        self.classroom.teacher.prepare(&drill);
    }

    /// Takes back the moves that have decided something, or are yet to.
    pub fn take_back(self) {
        self.moves
            .update_value(|(moves, open)| moves.truncate(*open));
        if let Some(mut deal) = self.drill().map(|drill| drill.deal) {
            deal.moves.extend(self.moves.get_value().0);
            self.classroom.game.set_up(deal);
        }
    }

    /// Lets the player move. The task's marks are drawn as an explanation without its words.
    pub fn ask(self) {
        let game = self.classroom.game;
        if let Some(drill) = self.drill() {
            game.show(Explanation {
                topic: drill.answer.topic,
                frames: vec![drill.task],
                offers: Vec::new(),
            });
            game.send(Command::TuckHint);
        }
        game.is_locked.set(false);
    }

    fn take(self, action: String) {
        self.moves.write_value().0.push(action);
        let generation = Some(self.classroom.game.generation());
        if std::mem::replace(&mut *self.judging.write_value(), generation) != generation {
            spawn(async move {
                while self.judge_next().await.is_some() {}
                if self.judging.get_value() == generation {
                    self.judging.set_value(None);
                }
            });
        }
    }

    /// There is more to do only after a move that decides nothing.
    async fn judge_next(self) -> Option<()> {
        let (game, (moves, open)) = (self.classroom.game, self.moves.get_value());
        let (generation, started) = (game.generation(), time::now());
        let second_tap = T::second_tap(&moves.get(open)?.parse().ok()?).map(|it| it.to_string());
        let mut answer = moves[..=open].to_vec();
        let mut verdict = self.judge(&answer).await;
        if second_tap.is_some() && !matches!(verdict, Some(Verdict::Open | Verdict::Right(_))) {
            let next = || {
                self.moves
                    .with_value(|(moves, _)| moves.get(open + 1).cloned())
            };
            while next().is_none() && time::now() - started < SECOND_TAP {
                time::sleep(20).await;
            }
            if next() == second_tap {
                answer.extend(second_tap);
                verdict = self.judge(&answer).await;
            }
        }
        if game.generation() != generation || game.is_locked.get_untracked() {
            return None;
        }
        match verdict {
            Some(Verdict::Open) => {
                self.moves.write_value().1 = answer.len();
                self.ask();
                return Some(());
            }
            Some(verdict) => {
                game.is_locked.set(true);
                self.listener.get_value()(verdict, answer);
            }
            None => {
                toast(t!(waiting.failed));
                self.take_back();
                self.ask();
            }
        }
        None
    }

    async fn judge(self, moves: &[String]) -> Option<Verdict<T::Engine>> {
        match (self
            .classroom
            .ask(LessonRequest::Judge(self.drill()?, moves.to_vec())))
        .await?
        {
            LessonReply::Verdict(verdict) => Some(verdict),
            _ => None,
        }
    }
}
