//! A practice game with its teacher, and the screen around it.

use std::rc::Rc;

use leptos::prelude::*;
use midend::{Deal, Drill, LessonReply, LessonRequest};

use super::{Subject, Teacher, tutor};
use crate::{
    frame::{ActiveGame, GameHandle, Variant, keep_focus_on_board},
    platform::{history, loading::LoadFailed, scope::spawn, text::t},
    ui::{TopBar, messages::toast, screen::in_screen},
};

/// How many seeds an exercise gets before the screen gives up.
const TRIES: u64 = 8;

pub struct Classroom<T: Teacher> {
    pub game: ActiveGame<T::Engine>,
    pub teacher: T,
}

impl<T: Teacher> Clone for Classroom<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Teacher> Copy for Classroom<T> {}

impl<T: Teacher> Classroom<T> {
    pub fn new(variant: &'static Variant) -> Self {
        let game = ActiveGame::practice(T::MANIFEST, variant);
        game.warm_up_tutor();
        let teacher = T::new(game);
        Self { game, teacher }
    }

    pub async fn ask(self, request: LessonRequest<T::Engine>) -> Option<LessonReply<T::Engine>> {
        tutor::ask(self.game.tutor(), request).await
    }

    /// The same subject and seed always give the same drill.
    pub async fn drill(self, subject: Subject, seed: u64) -> Result<Drill<T::Engine>, LoadFailed> {
        self.teacher.load().await?;
        let exercise = self.teacher.exercise(subject).ok_or(LoadFailed)?;
        for attempt in 0..TRIES {
            let request = LessonRequest::Drill(exercise.clone(), seed.wrapping_add(attempt));
            if let LessonReply::Drill(Some(drill)) = self.ask(request).await.ok_or(LoadFailed)? {
                return Ok(drill);
            }
        }
        Err(LoadFailed)
    }

    /// The same, without a word of the skill, where the game can ask so.
    pub async fn unnamed_drill(
        self,
        skill: &'static str,
        seed: u64,
    ) -> Result<Drill<T::Engine>, LoadFailed> {
        let drill = self.drill(Subject::Skill(skill), seed).await?;
        Ok(self.question(drill.deal.clone()).await.unwrap_or(drill))
    }

    pub async fn question(self, position: Deal) -> Option<Drill<T::Engine>> {
        match self.ask(LessonRequest::Question(position)).await? {
            LessonReply::Drill(drill) => drill,
            _ => None,
        }
    }

    /// Leaves for a real puzzle that needs what a chapter taught. Back from there leads to the path.
    pub fn play_puzzle(self, chapter: usize) {
        in_screen(|| {
            spawn(async move {
                let loaded = self.teacher.load().await.ok();
                match loaded.and_then(|()| self.teacher.puzzle(chapter)) {
                    Some(source) => {
                        let leave_path_behind = move || history::rename(self.game.variant.learn);
                        self.game.choose_game(source, Rc::new(leave_path_behind));
                    }
                    None => toast(t!(load.failed)),
                }
            });
        });
    }
}

/// The screen of a lesson or a drill. Its children are laid out as a game's are.
#[component]
pub fn ClassroomFrame(
    game: GameHandle,
    title: String,
    #[prop(into)] subtitle: Signal<String>,
    /// What stands at the end of the top bar.
    #[prop(optional)]
    corner: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    let manifest = game.manifest;
    let subtitle = view! { <p class="muted">{move || subtitle.get()}</p> }.into_any();
    view! {
        <main
            class=["game classroom accented ", manifest.id].concat()
            style:--light=manifest.accent.light
            style:--dark=manifest.accent.dark
            data-status=move || game.phase().name()
            on:mousedown=keep_focus_on_board
        >
            <TopBar title subtitle>
                {corner}
            </TopBar>
            {children()}
        </main>
    }
}
