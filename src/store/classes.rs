//! Classes, their teachers and their pupils.

use anyhow::Result;

use super::Store;
use super::statement::{Row, Value, values};
use crate::play::records::{Class, Classes, Pupil};
use crate::play::{ClassId, Person, PersonId, Time};

fn person(row: &mut Row) -> Result<Person> {
    Ok(Person { id: PersonId(row.int()?), name: row.text()? })
}

impl Store {
    /// `rows` is `classes` or `all_classes`, with a condition.
    fn classes_in(&mut self, rows: &str, values: Vec<Value>) -> Result<Vec<Class>> {
        let class = |mut row: Row| {
            let (id, owner, name, link) = (ClassId(row.text()?), person(&mut row)?, row.text()?, row.text()?);
            Ok(Class { id, owner, name, link, teacher_link: row.any_text()?, drawing: row.text()?.parse()? })
        };
        let mut classes: Vec<Class> = self
            .rows(format!("SELECT * FROM {rows}"), values)?
            .into_iter()
            .map(class)
            .collect::<Result<_>>()?;
        classes.sort_by_cached_key(|class| (class.name.to_lowercase(), class.id.clone()));
        Ok(classes)
    }
}

impl Classes for Store {
    fn put_class(&mut self, Class { id, owner, name, link, teacher_link, drawing }: &Class) -> Result<()> {
        const SQL: &str = "INSERT INTO classes VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (id) DO UPDATE SET name = $4, link = $5, teacher_link = $6, drawing = $7";
        self.require_whole_store()?;
        match teacher_link {
            Some(teachers) => {
                self.write(SQL, values![id, owner.id, &owner.name, name, link, teachers, drawing.name()])
            }
            None => self.write(
                "UPDATE lists SET link = $2, drawing = $3 WHERE id = $1",
                values![id, link, drawing.name()],
            ),
        }
        Ok(())
    }

    fn class(&mut self, id: &ClassId) -> Result<Option<Class>> {
        Ok(self.classes_in("all_classes WHERE id = $1", values![id])?.pop())
    }

    fn class_by_link(&mut self, link: &str) -> Result<Option<Class>> {
        const OPEN: &str = "(SELECT * FROM all_classes WHERE link = $1 UNION ALL SELECT * FROM classes WHERE teacher_link = $1)
            AS linked WHERE NOT EXISTS (SELECT 1 FROM blocked WHERE blocked.id = person)";
        Ok(self.classes_in(OPEN, values![link])?.pop())
    }

    fn classes_taught(&mut self, teacher: PersonId) -> Result<Vec<Class>> {
        const TAUGHT: &str = "classes WHERE person = $1
            UNION ALL SELECT classes.* FROM teachers JOIN classes ON id = class WHERE teachers.person = $1";
        self.classes_in(TAUGHT, values![teacher])
    }

    fn classes_joined(&mut self, pupil: PersonId) -> Result<Vec<Class>> {
        self.classes_in(
            "all_classes WHERE id IN (SELECT class FROM pupils WHERE person = $1 AND has_left = 0)",
            values![pupil],
        )
    }

    fn delete_class(&mut self, id: &ClassId) -> Result<()> {
        self.require_whole_store()?;
        self.write("INSERT INTO untidy_lists (list) SELECT id FROM homework WHERE class = $1", values![id]);
        for table in ["homework", "pupils", "teachers"] {
            self.write(format!("DELETE FROM {table} WHERE class = $1"), values![id]);
        }
        self.write("DELETE FROM classes WHERE id = $1", values![id]);
        Ok(())
    }

    fn co_teachers(&mut self, class: &ClassId) -> Result<Vec<Person>> {
        self.rows("SELECT person, name FROM teachers WHERE class = $1 ORDER BY person", values![class])?
            .iter_mut()
            .map(person)
            .collect()
    }

    fn add_teacher(&mut self, class: &ClassId, person: &Person) {
        self.need_whole_store();
        self.write(
            "INSERT INTO teachers VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            values![class, person.id, &person.name],
        );
    }

    fn remove_teacher(&mut self, class: &ClassId, person: PersonId) {
        self.need_whole_store();
        self.write("DELETE FROM teachers WHERE class = $1 AND person = $2", values![class, person]);
    }

    fn enrol(&mut self, class: &ClassId, person: &Person, seat: &str, now: Time) {
        const SQL: &str = "INSERT INTO pupils VALUES ($1, $2, $3, $4, $5, $5, 0, 0) ON CONFLICT (class, person)
            DO UPDATE SET name = CASE WHEN pupils.renamed = 1 THEN pupils.name ELSE $4 END, at = $5, has_left = 0";
        self.need_whole_store();
        self.write(SQL, values![class, person.id, seat, &person.name, now]);
    }

    fn leave(&mut self, class: &ClassId, person: PersonId) {
        self.write("UPDATE pupils SET has_left = 1 WHERE class = $1 AND person = $2", values![class, person]);
    }

    fn pupils(&mut self, class: &ClassId) -> Result<Vec<Pupil>> {
        const SQL: &str =
            "SELECT person, seat, name FROM pupils WHERE class = $1 AND has_left = 0 ORDER BY person";
        let pupil =
            |mut row: Row| Ok(Pupil { id: PersonId(row.int()?), seat: row.text()?, name: row.text()? });
        let mut pupils =
            self.rows(SQL, values![class])?.into_iter().map(pupil).collect::<Result<Vec<_>>>()?;
        pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
        Ok(pupils)
    }

    fn rename_pupil(&mut self, class: &ClassId, person: PersonId, name: &str) {
        self.need_whole_store();
        self.write(
            "UPDATE pupils SET name = $3, renamed = 1 WHERE class = $1 AND person = $2",
            values![class, person, name],
        );
    }

    fn remove_pupil(&mut self, class: &ClassId, person: PersonId) -> Result<()> {
        const RESULTS: &str =
            "DELETE FROM results WHERE work IN (SELECT id FROM homework WHERE class = $1) AND person = $2";
        self.require_whole_store()?;
        self.write(RESULTS, values![class, person]);
        self.write("DELETE FROM pupils WHERE class = $1 AND person = $2", values![class, person]);
        Ok(())
    }
}
