//! `/class` and `/classes`, and the page of one class.

use super::{reporting, roster, set_work, teaching};
use crate::play::names;
use crate::play::profile::Question;
use crate::play::protocol::{
    Action, AssignStep, ClassAction, ClassId, Command, Drawing, Key, LinkTo, Note, phrase,
};
use crate::play::records::{Class, ResultsOf};
use crate::play::turn::{Done, Turn};

pub(in crate::play) fn command(turn: &mut Turn, name: &str) -> Done {
    if name.is_empty() {
        teaching::room_for_a_class(turn)?;
        turn.ask_below(Command::Teach, Question::NewClass(None), phrase!("class-name-ask"));
        return Ok(());
    }
    create(turn, name)?;
    Ok(())
}

pub(super) fn create(turn: &mut Turn, name: &str) -> Done<Class> {
    let classes = teaching::room_for_a_class(turn)?;
    let taken: Vec<&str> = classes.iter().map(|class| class.name.as_str()).collect();
    let class = Class {
        id: ClassId(names::new_id(turn)),
        owner: turn.sender().clone(),
        name: names::unused(turn, name, &taken),
        link: names::new_link(turn),
        teacher_link: Some(names::new_link(turn)),
        drawing: turn.profile.settings.picture().unwrap_or(Drawing::Flower),
    };
    turn.records.put_class(&class)?;
    let link = turn.link(LinkTo::Private, &class.link);
    let share = Key::share(link.clone(), vec![phrase!("class-share", class = &class.name)]);
    let note = Note::from(vec![phrase!("class-made", class = &class.name), link]);
    turn.say(note.with_keys(2, [share, Key::run(Command::Teach)]));
    Ok(class)
}

pub(in crate::play) fn overview(turn: &mut Turn) -> Done {
    let classes = turn.records.classes_taught(turn.player())?;
    let keys = classes.iter().map(|class| class.key((&class.name).into(), ClassAction::Open));
    let heading = if classes.is_empty() { phrase!("no-classes") } else { phrase!("your-classes") };
    turn.answer_below(
        Command::Teach,
        Note::from(heading).with_keys(1, keys.chain([Key::page(Command::Class)])),
    );
    Ok(())
}

pub(super) fn show(turn: &mut Turn, class: &Class) -> Done {
    let pupils = turn.records.pupils(&class.id)?.len();
    let mut keys = vec![
        class.key(phrase!("key-assign"), ClassAction::ChooseList),
        class.key(Key::run(Command::Homework).label, ClassAction::Homework(0)),
        class.key(Key::run(Command::Report).label, ClassAction::Report),
        class.key(phrase!("key-pupils"), ClassAction::Pupils(0)),
        class.key(phrase!("key-rename"), ClassAction::Rename),
        class.key(phrase!("key-drawing"), ClassAction::Drawings),
        class.key(phrase!("key-revoke"), ClassAction::Revoke),
    ];
    if class.owner.id == turn.player() {
        keys.push(class.key(phrase!("key-teachers"), ClassAction::Teachers));
        keys.push(class.key(phrase!("key-delete-class"), ClassAction::AskToDelete));
    } else {
        keys.push(class.key(phrase!("key-leave"), ClassAction::Quit));
    }
    let heading = phrase!("class-summary", class = &class.name, count = pupils);
    let note = Note::from(vec![heading, phrase!("class-link"), turn.link(LinkTo::Private, &class.link)]);
    turn.answer_below(Command::Classes, note.with_keys(2, keys));
    Ok(())
}

pub(in crate::play) fn manage(turn: &mut Turn, id: &ClassId, action: ClassAction) -> Done {
    let class = teaching::class(turn, id)?;
    let is_owners_alone = matches!(
        action,
        ClassAction::Teachers | ClassAction::DropTeachers | ClassAction::AskToDelete | ClassAction::Delete
    );
    if is_owners_alone && (class.owner.id != turn.player() || class.own_list().is_some()) {
        return Err(phrase!("old-key").into());
    }
    match action {
        ClassAction::Open => show(turn, &class)?,
        ClassAction::Revoke => revoke(turn, class)?,
        ClassAction::Pupils(page) => roster::pupils(turn, &class, page)?,
        ClassAction::Pupil(seat) => roster::pupil(turn, &class, &seat)?,
        ClassAction::Remove(seat) => roster::remove(turn, &class, &seat)?,
        ClassAction::RenamePupil(seat) => roster::ask_for_name(turn, &class, seat)?,
        ClassAction::Teachers => roster::teachers(turn, &class)?,
        ClassAction::DropTeachers => roster::drop_teachers(turn, class)?,
        ClassAction::Rename => {
            turn.ask(Question::ClassName(class.id), phrase!("name-ask", name = class.name))
        }
        ClassAction::Homework(page) => set_work::list(turn, &class, page)?,
        ClassAction::ChooseList => choose_list(turn, &class)?,
        ClassAction::Report => reporting::request(turn, Some(&id.0))?,
        ClassAction::Drawings => choose_drawing(turn, &class),
        ClassAction::Drawing(name) => {
            let class = Class { drawing: name.parse().map_err(|_| phrase!("old-key"))?, ..class };
            turn.records.put_class(&class)?;
            choose_drawing(turn, &class);
        }
        ClassAction::Quit => {
            turn.records.remove_teacher(id, turn.player());
            overview(turn)?
        }
        ClassAction::AskToDelete => ask_to_delete(turn, &class)?,
        ClassAction::Delete => {
            turn.records.delete_class(id)?;
            turn.answer_below(Command::Classes, phrase!("deleted", name = class.name));
        }
    }
    Ok(())
}

fn revoke(turn: &mut Turn, class: Class) -> Done {
    let class = Class { link: names::new_link(turn), ..class };
    turn.records.put_class(&class)?;
    turn.answer_with_back(
        class.page(),
        vec![phrase!("link-revoked"), turn.link(LinkTo::Private, &class.link)],
    );
    Ok(())
}

fn choose_list(turn: &mut Turn, class: &Class) -> Done {
    let lists = turn.records.lists_of(turn.player())?;
    let heading = if lists.is_empty() { phrase!("no-lists") } else { phrase!("choose-list") };
    let keys = lists
        .into_iter()
        .map(|list| Key::new(list.name.into(), Action::Assign(list.id, AssignStep::Kinds(class.id.clone()))));
    turn.answer_with_back(
        class.page(),
        Note::from(heading).with_keys(1, keys.chain([Key::page(Command::List)])),
    );
    Ok(())
}

fn choose_drawing(turn: &mut Turn, class: &Class) {
    let label = |drawing: &Drawing| phrase!("value", name = drawing.name());
    let keys = Drawing::PICTURES
        .iter()
        .map(|drawing| class.key(label(drawing), ClassAction::Drawing(drawing.name().to_owned())));
    turn.answer_with_back(
        class.page(),
        Note::from(phrase!("class-drawing", drawing = label(&class.drawing))).with_keys(3, keys),
    );
}

fn ask_to_delete(turn: &mut Turn, class: &Class) -> Done {
    let pupils = turn.records.pupils(&class.id)?.len();
    let results = turn.records.count_results(&class.id, ResultsOf::Everyone)?;
    let asking = phrase!("class-delete-ask", class = &class.name, count = pupils);
    let keys = [class.key(phrase!("key-delete"), ClassAction::Delete), Key::back(class.page())];
    turn.answer(teaching::warning(asking, results).with_keys(2, keys));
    Ok(())
}

pub(in crate::play) fn rename(turn: &mut Turn, id: &ClassId, typed: &str) -> Done {
    let class = teaching::class(turn, id)?;
    let classes = turn.records.classes_taught(turn.player())?;
    let name = names::renamed(turn, &class.name, typed, classes.iter().map(|each| each.name.as_str()));
    let class = Class { name, ..class };
    turn.records.put_class(&class)?;
    show(turn, &class)
}
