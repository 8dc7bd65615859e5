"""What other languages and school systems head their columns of names with, spelled as they do."""

# Beside a column for one half of a name, many of these stand for the other half.
NAME = """
    nombre, nombre completo, nombre y apellido, nombre y apellidos, apellidos y nombre, apellidos y nombres,
    apellido y nombre, apellidos nombre, nombres y apellidos, nombre del alumno, nombre del estudiante,
    nom, nom complet, nom prénom, prénom nom, nom et prénom, prénom et nom, nom de l'élève, nom i cognoms,
    nome, nome completo, nome do aluno, nome e cognome, cognome e nome, nominativo,
    naam, volledige naam, navn, namn, nafn, name vorname, nachname vorname, vor- und nachname,
    vollständiger name, schülername, imię i nazwisko, nazwisko i imię, jméno, jméno a příjmení, nume,
    nume și prenume, ad soyad, adı soyadı, họ và tên, họ tên, nama lengkap, nama siswa, ime i prezime,
    имя, ФИО, фамилия имя, ім'я, ПІБ, όνομα, ονοματεπώνυμο, الاسم, اسم الطالب, الاسم الكامل, שם, שם מלא,
    نام, नाम, ชื่อ, 姓名, 学生姓名, 學生姓名, 名字, 氏名, 名前, 이름, 성명,
    last first, LastFirst, last name first name, surname forename, first last
"""
GIVEN = """
    vorname, vornamen, prénom, prénoms, voornaam, voornamen, nombres, primer nombre, primeiro nome, förnamn,
    fornavn, etunimi, eesnimi, imię, imiona, křestní jméno, keresztnév, utónév, prenume, adı, nama depan,
    الاسم الأول, שם פרטי, 名
"""
FAMILY = """
    apellido, apellidos, primer apellido, apellido 1, 1er apellido, apellido paterno, cognom, cognoms,
    primer cognom, nachname, familienname, longName, long name, langname, nom de famille, cognome,
    sobrenome, achternaam, familienaam, efternamn, efternavn, etternavn, sukunimi, perekonnanimi, nazwisko,
    příjmení, priezvisko, prezime, priimek, vezetéknév, családnév, soyad, soyadı, nama belakang,
    фамилия, прізвище, επώνυμο, επίθετο, اسم العائلة, שם משפחה, نام خانوادگی, นามสกุล, 姓
"""
PARTICLE = "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels, tussenv., namenszusatz, surname prefix"
SECOND_SURNAME = """
    segundo apellido, apellido 2, 2º apellido, apellido materno, segon cognom, second surname,
    second last name
"""
# A first name that somebody goes by, which a surname follows.
USUAL_FIRST_NAME = "roepnaam, rufname, tilltalsnamn, kutsumanimi, prénom d'usage, prénom usuel"
# What somebody goes by, in place of a first name or of the whole.
NICKNAME = """
    nickname, nick name, known as, goes by, spitzname, bijnaam, surnom, apodo, nombre preferido,
    soprannome, nome social, smeknamn, kallenavn
"""
PUPIL = """
    alumno, alumna, alumno/a, alumnos, alumnado, estudiante, estudiantes, élève, élèves, schüler, schülerin,
    schüler/in, schüler*innen, teilnehmer, leerling, leerlingen, aluno, aluno/a, alunos, alunno, studente,
    elev, elever, oppilas, uczeń, tanuló, öğrenci, ученик, учень, μαθητής, 学生, 生徒, 학생
"""

# The cells under a heading with one of these words may look like the players' names, and are not.
SOMEBODY_ELSE = """
    parent, parents, guardian, mother, father, contact, emergency, teacher, tutor, buyer, host, organizer,
    eltern, lehrer, responsable, padre, madre, ouder, mentor
"""
SOMETHING_ELSE = """
    school, company, organization, city, town, country, street, address, nationality, language, house,
    user, username, login, id, gender, sex, birth, birthday, dob, age, phone, class, grade, role, notes,
    comment, comments, middle, ort, wohnort, klasse, geschlecht, benutzername, ville, classe, sexe,
    ciudad, localidad, usuario, sexo, woonplaats, klas
"""
