<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ToWorker</name>
    <message>
        <source>my uncle has always been afraid of geese</source>
        <translation>mein Onkel hatte schon immer Angst vor Gänsen</translation>
    </message>
    <message>
        <source>that was a rather long winter</source>
        <translation>das war ein ziemlich langer Winter</translation>
    </message>
    <message>
        <source>good task thank you very much</source>
        <translation>gute Aufgabe vielen Dank</translation>
    </message>
    <message>
        <source>the green of seven because under</source>
        <translation>das Grün von sieben weil unter</translation>
    </message>
    <message>
        <source>i do not know what to write here</source>
        <translation>ich weiß nicht was ich hier schreiben soll</translation>
    </message>
    <message>
        <source>we painted the fence twice last year</source>
        <translation>wir haben den Zaun letztes Jahr zweimal gestrichen</translation>
    </message>
    <message>
        <source>please %1</source>
        <translation>bitte %1</translation>
    </message>
    <message>
        <source>can you %1</source>
        <translation>hallo, %1</translation>
    </message>
    <message>
        <source>%1 please</source>
        <translation>%1 bitte</translation>
    </message>
    <message>
        <source>i want to %1</source>
        <translation>also, %1</translation>
    </message>
    <message>
        <source>could you %1</source>
        <translation>%1, danke</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>und %1</translation>
    </message>
    <message>
        <source>You will write short requests for a voice assistant or chatbot, and judge those of others. Your answers are stored with your worker id and the time that they took, and are used to train the assistant. Other workers see your requests, but not your id. Do not write anything personal: make up any names and numbers. You can stop at any time, and then get a code for the work that you did.</source>
        <translation>Sie schreiben kurze Anfragen an einen Sprachassistenten oder Chatbot und beurteilen die Anfragen anderer. Ihre Antworten werden mit Ihrer Worker-ID und der benötigten Zeit gespeichert. Mit ihnen wird der Assistent trainiert. Andere Teilnehmende sehen Ihre Anfragen, aber nicht Ihre ID. Schreiben Sie nichts Persönliches: Erfinden Sie alle Namen und Nummern. Sie können jederzeit aufhören und erhalten dann einen Code für Ihre Arbeit.</translation>
    </message>
    <message>
        <source>Write what you would say to an assistant to get this done, in your own words. Mention each of the details in the order shown, and put its value in {braces}. Choose your own values: long ones are welcome.</source>
        <translation>Schreiben Sie in eigenen Worten, was Sie einem Assistenten sagen würden, damit er das erledigt. Nennen Sie jede Angabe in der gezeigten Reihenfolge und setzen Sie ihren Wert in {geschweifte Klammern}. Wählen Sie eigene Werte, gern auch lange.</translation>
    </message>
    <message>
        <source>This request changes something. Put the new value in braces, and never the old one: “move my booking from Monday to {Friday}”.</source>
        <translation>Diese Anfrage ändert etwas. Setzen Sie den neuen Wert in geschweifte Klammern, nie den alten: „Verschiebe meine Buchung von Montag auf {Freitag}“.</translation>
    </message>
    <message>
        <source>Would an assistant understand this as the request described? Each marked value must be of the kind that its label names. Small slips of spelling do not matter.</source>
        <translation>Würde ein Assistent das als die beschriebene Anfrage verstehen? Jeder markierte Wert muss zu seiner Beschriftung passen. Kleine Schreibfehler sind egal.</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>That is too long. Say it in at most %L1 characters.</source>
        <translation>Das ist zu lang. Schreiben Sie höchstens %L1 Zeichen.</translation>
    </message>
    <message>
        <source>Write a whole request, with words of your own outside any braces.</source>
        <translation>Schreiben Sie eine ganze Anfrage, mit eigenen Worten außerhalb der Klammern.</translation>
    </message>
    <message>
        <source>Put a real value in the braces, instead of the word “%1”.</source>
        <translation>Schreiben Sie einen echten Wert in die Klammern, nicht das Wort „%1“.</translation>
    </message>
    <message>
        <source>“%1” is a value for “%2”, but it stands in the place of “%3”. Change the order or the value. If you do mean it, write {%3: %1}.</source>
        <translation>„%1“ ist ein Wert für „%2“, steht aber an der Stelle von „%3“. Ändern Sie die Reihenfolge oder den Wert. Wenn Sie es so meinen, schreiben Sie {%3: %1}.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of the language of this translation</comment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>This does not look like %1. Write it in that language, and check the spelling.</source>
        <translation>Das sieht nicht nach %1 aus. Schreiben Sie in dieser Sprache und prüfen Sie die Rechtschreibung.</translation>
    </message>
    <message>
        <source>This is too much like the example. Other values are not enough: say it in other words.</source>
        <translation>Das ist dem Beispiel zu ähnlich. Andere Werte reichen nicht: Sagen Sie es mit anderen Worten.</translation>
    </message>
    <message>
        <source>Somebody has already put it this way. Other values are not enough: change the words around them.</source>
        <translation>So hat es schon jemand geschrieben. Andere Werte reichen nicht: Ändern Sie auch die übrigen Wörter.</translation>
    </message>
    <message>
        <source>A brace has no partner. Put one { before each value and one } after it, and no braces inside braces.</source>
        <translation>Eine Klammer fehlt. Setzen Sie ein { vor jeden Wert und ein } dahinter. Setzen Sie keine Klammern in Klammern.</translation>
    </message>
    <message>
        <source>A pair of braces is empty. Put a value in it, or take it out.</source>
        <translation>Ein Klammerpaar ist leer. Schreiben Sie einen Wert hinein oder löschen Sie es.</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>This request is to have no details, so leave out the values and braces.</source>
        <translation>Diese Anfrage soll keine Angaben enthalten. Lassen Sie Werte und Klammern weg.</translation>
    </message>
    <message>
        <source>A value is missing, or lacks its {braces}. Give: %1.</source>
        <translation>Ein Wert fehlt oder steht nicht in {geschweiften Klammern}. Nennen Sie: %1.</translation>
    </message>
    <message>
        <source>There are too many values in braces. Give only: %1.</source>
        <translation>Es stehen zu viele Werte in Klammern. Nennen Sie nur: %1.</translation>
    </message>
    <message>
        <source>The values are in another order. Give: %1.</source>
        <translation>Die Reihenfolge der Werte stimmt nicht. Nennen Sie: %1.</translation>
    </message>
    <message>
        <source>It is not clear which slot “%1” is for. Write {slot: %1}.</source>
        <translation>Es ist unklar, zu welcher Angabe „%1“ gehört. Schreiben Sie {slot: %1}, mit dem Namen der Angabe statt „slot“.</translation>
    </message>
    <message>
        <source>Give only one value for “%1”.</source>
        <translation>Nennen Sie nur einen Wert für „%1“.</translation>
    </message>
    <message>
        <source>You have done all your tasks. Thank you!</source>
        <translation>Sie haben alle Ihre Aufgaben erledigt. Vielen Dank!</translation>
    </message>
    <message>
        <source>Thank you for your work.</source>
        <translation>Vielen Dank für Ihre Arbeit.</translation>
    </message>
    <message>
        <source>Too few of your answers were right to go on. Thank you for trying.</source>
        <translation>Sie können leider nicht weitermachen, weil zu wenige Antworten richtig waren. Danke für Ihren Versuch.</translation>
    </message>
    <message>
        <source>There are no more tasks for you in this job. Thank you for your work.</source>
        <translation>In diesem Job gibt es keine Aufgaben mehr für Sie. Vielen Dank für Ihre Arbeit.</translation>
    </message>
    <message>
        <source>The job has ended. Thank you for coming.</source>
        <translation>Der Job ist beendet. Danke für Ihr Interesse.</translation>
    </message>
    <message>
        <source>There is no work for you at the moment. There may be more later.</source>
        <translation>Im Moment gibt es keine Arbeit für Sie. Vielleicht gibt es später wieder welche.</translation>
    </message>
    <message>
        <source>That task ran out of time and went to somebody else.</source>
        <translation>Die Zeit für diese Aufgabe ist abgelaufen. Jemand anderes hat sie bekommen.</translation>
    </message>
    <message>
        <source>Your browser sent no proper key. Load the page again.</source>
        <translation>Ihr Browser hat keinen gültigen Schlüssel gesendet. Laden Sie die Seite neu.</translation>
    </message>
    <message>
        <source>This browser has not joined the job. Open your link again.</source>
        <translation>Dieser Browser ist nicht für den Job angemeldet. Öffnen Sie Ihren Link noch einmal.</translation>
    </message>
    <message>
        <source>This browser already works on the job as “%1”, and cannot take a second id.</source>
        <translation>Dieser Browser arbeitet schon als „%1“ an dem Job. Eine zweite ID ist nicht möglich.</translation>
    </message>
    <message>
        <source>This job needs a valid invitation. Open the whole link that you were sent.</source>
        <translation>Für diesen Job brauchen Sie eine gültige Einladung. Öffnen Sie den ganzen Link, den Sie bekommen haben.</translation>
    </message>
    <message>
        <source>This id or invitation is already in use in another browser. Go on there, or ask the requester to release it.</source>
        <translation>Diese ID oder Einladung wird schon in einem anderen Browser benutzt. Machen Sie dort weiter oder bitten Sie den Auftraggeber, sie freizugeben.</translation>
    </message>
    <message>
        <source>The job has all the workers that it can take.</source>
        <translation>In diesem Job sind alle Plätze besetzt.</translation>
    </message>
    <message>
        <source>Type your worker id: up to 64 letters and digits, without spaces.</source>
        <translation>Geben Sie Ihre Worker-ID ein: bis zu 64 Buchstaben und Ziffern, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>This cannot be used. Say it in other words.</source>
        <translation>Das lässt sich nicht verwenden. Sagen Sie es mit anderen Worten.</translation>
    </message>
    <message>
        <source>Test question %L1 of %L2</source>
        <translation>Testfrage %L1 von %L2</translation>
    </message>
    <message>
        <source>Task %L1 of up to %L2</source>
        <translation>Aufgabe %L1 von höchstens %L2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of the language that the worker&apos;s page is translated into</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>ltr</source>
        <comment>rtl if that language is written from right to left</comment>
        <translation>ltr</translation>
    </message>
    <message>
        <source>Requests to an assistant</source>
        <translation>Anfragen an einen Assistenten</translation>
    </message>
    <message>
        <source>This page needs JavaScript.</source>
        <translation>Diese Seite braucht JavaScript.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>The server is not answering. Keep this page open: it will try again, and nothing is lost.</source>
        <translation>Der Server antwortet nicht. Lassen Sie diese Seite offen: Sie versucht es erneut, und nichts geht verloren.</translation>
    </message>
    <message>
        <source>You will write short requests, as you would say them to an assistant, and check those that other people wrote.</source>
        <translation>Sie schreiben kurze Anfragen, so wie Sie mit einem Assistenten sprechen würden, und prüfen die Anfragen anderer.</translation>
    </message>
    <message>
        <source>This is a preview. Accept the HIT to begin.</source>
        <translation>Dies ist eine Vorschau. Nehmen Sie den HIT an, um zu beginnen.</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Bevor Sie beginnen</translation>
    </message>
    <message>
        <source>Your worker id</source>
        <translation>Ihre Worker-ID</translation>
    </message>
    <message>
        <source>As it is on the site that pays you.</source>
        <translation>So wie auf der Website, die Sie bezahlt.</translation>
    </message>
    <message>
        <source>I agree, begin</source>
        <translation>Zustimmen und beginnen</translation>
    </message>
    <message>
        <source>A short test comes first. Those who pass it go on to the tasks.</source>
        <translation>Zuerst kommt ein kurzer Test. Wer ihn besteht, bekommt die Aufgaben.</translation>
    </message>
    <message>
        <source>Write a request</source>
        <translation>Schreiben Sie eine Anfrage</translation>
    </message>
    <message>
        <source>Mention these, in this order</source>
        <translation>Nennen Sie diese Angaben in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>Mention no details this time, and use no braces.</source>
        <translation>Nennen Sie diesmal keine Angaben und verwenden Sie keine Klammern.</translation>
    </message>
    <message>
        <source>An example, not to copy</source>
        <translation>Ein Beispiel, bitte nicht abschreiben</translation>
    </message>
    <message>
        <source>Your request</source>
        <translation>Ihre Anfrage</translation>
    </message>
    <message>
        <source>Put in braces</source>
        <translation>In Klammern setzen</translation>
    </message>
    <message>
        <source>Select a value first.</source>
        <translation>Markieren Sie zuerst einen Wert.</translation>
    </message>
    <message>
        <source>not asked for</source>
        <translation>nicht verlangt</translation>
    </message>
    <message>
        <source>That looks fine.</source>
        <translation>Das sieht gut aus.</translation>
    </message>
    <message>
        <source>Please change this, and submit again:</source>
        <translation>Bitte ändern Sie Folgendes und senden Sie erneut:</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Check a request</source>
        <translation>Prüfen Sie eine Anfrage</translation>
    </message>
    <message>
        <source>The writer&apos;s task</source>
        <translation>Das war die Aufgabe</translation>
    </message>
    <message>
        <source>Their request</source>
        <translation>Das wurde geschrieben</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Passt das?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No: it asks for something else</source>
        <translation>Nein: Es wird etwas anderes verlangt</translation>
    </message>
    <message>
        <source>No: the wrong words are marked</source>
        <translation>Nein: Die falschen Wörter sind markiert</translation>
    </message>
    <message>
        <source>No: wrong language, or nonsense</source>
        <translation>Nein: falsche Sprache oder Unsinn</translation>
    </message>
    <message>
        <source>I am not sure</source>
        <translation>Ich bin nicht sicher</translation>
    </message>
    <message>
        <source>Stop early</source>
        <translation>Früher aufhören</translation>
    </message>
    <message>
        <source>All that you have submitted is saved, and your code will cover it.</source>
        <translation>Alles, was Sie gesendet haben, ist gespeichert. Ihr Code gilt dafür.</translation>
    </message>
    <message>
        <source>Stop and get my code</source>
        <translation>Aufhören und Code erhalten</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>Ihr Abschlusscode</translation>
    </message>
    <message>
        <source>Hand it in where you found this job</source>
        <translation>Geben Sie ihn dort ein, wo Sie diesen Job gefunden haben</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>Submit the HIT</source>
        <translation>HIT abgeben</translation>
    </message>
    <message>
        <source>Look for more work</source>
        <translation>Weitere Arbeit suchen</translation>
    </message>
    <message>
        <source>You cannot work on this now</source>
        <translation>Sie können hier gerade nicht arbeiten</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n annotation(s)</source>
        <translation>
            <numerusform>%n Annotation</numerusform>
            <numerusform>%n Annotationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judgment(s)</source>
        <translation>
            <numerusform>%n Urteil</numerusform>
            <numerusform>%n Urteile</numerusform>
        </translation>
    </message>
    <message>
        <source>Each row&apos;s label gets %1.</source>
        <translation>Das Label jeder Zeile erhält %1.</translation>
    </message>
    <message>
        <source>Each row gets %1, and then %2 from other people.</source>
        <translation>Jede Zeile erhält %1 und dann %2 von anderen Personen.</translation>
    </message>
    <message>
        <source>Each row gets %1.</source>
        <translation>Jede Zeile erhält %1.</translation>
    </message>
    <message>
        <source>%L1% confidence from weighted votes</source>
        <translation>%L1 % Konfidenz aus gewichteten Stimmen</translation>
    </message>
    <message>
        <source>%1 votes</source>
        <translation>%1 Stimmen</translation>
    </message>
    <message>
        <source>It takes %L1% of right answers to pass.</source>
        <translation>Zum Bestehen sind %L1 % richtige Antworten nötig.</translation>
    </message>
    <message>
        <source>%L1% of the rows get a second annotation.</source>
        <translation>%L1 % der Zeilen erhalten eine zweite Annotation.</translation>
    </message>
    <message>
        <source>A label needs %1.</source>
        <translation>Ein Label braucht %1.</translation>
    </message>
    <message>
        <source>No vote is asked for once it cannot matter.</source>
        <translation>Stimmen, die nichts mehr ändern können, werden nicht eingeholt.</translation>
    </message>
    <message>
        <source>Hidden checks: %L1 for every 100 rows.</source>
        <translation>Verdeckte Kontrollen: %L1 je 100 Zeilen.</translation>
    </message>
    <message>
        <source>It is for %1.</source>
        <translation>Er ist für %1.</translation>
    </message>
    <message>
        <source>People must pass a qualifying round first.</source>
        <translation>Zuerst muss eine Qualifikationsrunde bestanden werden.</translation>
    </message>
    <message>
        <source>“%1” has finished the qualifying round %2, and those answers are final</source>
        <translation>„%1“ hat die Qualifikationsrunde %2 beendet, und diese Antworten sind endgültig</translation>
    </message>
    <message>
        <source>“%1” is not among the people of batch %2</source>
        <translation>„%1“ gehört nicht zu den Personen von Stapel %2</translation>
    </message>
    <message>
        <source>“%1” has not passed a qualifying round, as batch %2 requires</source>
        <translation>„%1“ hat keine Qualifikationsrunde bestanden, wie Stapel %2 es verlangt</translation>
    </message>
    <message>
        <source>“%1” is set aside, and gets no work from batch %2</source>
        <translation>„%1“ ist ausgeklammert und erhält keine Arbeit aus Stapel %2</translation>
    </message>
    <message numerus="yes">
        <source>With only %Ln gold row(s), there will be fewer checks than that.</source>
        <translation>
            <numerusform>Mit nur %Ln Goldzeile wird es weniger Kontrollen geben.</numerusform>
            <numerusform>Mit nur %Ln Goldzeilen wird es weniger Kontrollen geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>This batch is for other people.</source>
        <translation>Dieser Stapel ist für andere Personen.</translation>
    </message>
    <message>
        <source>Your votes are set aside, so there is no work for you. Ask the lead.</source>
        <translation>Ihre Stimmen sind ausgeklammert, daher gibt es keine Arbeit für Sie. Fragen Sie die Leitung.</translation>
    </message>
    <message>
        <source>This batch opens once you have passed a qualifying round.</source>
        <translation>Dieser Stapel öffnet sich, sobald Sie eine Qualifikationsrunde bestanden haben.</translation>
    </message>
    <message>
        <source>You have passed this qualifying round, and your answers are final.</source>
        <translation>Sie haben diese Qualifikationsrunde bestanden, und Ihre Antworten sind endgültig.</translation>
    </message>
    <message>
        <source>You have not passed this qualifying round. Your inbox shows what you missed.</source>
        <translation>Sie haben diese Qualifikationsrunde nicht bestanden. Ihr Eingang zeigt, was falsch war.</translation>
    </message>
    <message>
        <source>“%1” is not a threshold. Give a share above 0 and at most 1, such as 2/3, 0.75 or 60%.</source>
        <translation>„%1“ ist keine Schwelle. Geben Sie einen Anteil über 0 und bis 1 an, etwa 2/3, 0,75 oder 60 %.</translation>
    </message>
    <message>
        <source>all votes</source>
        <translation>alle Stimmen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 must be from %L2 to %L3.</source>
        <translation>%1 muss zwischen %L2 und %L3 liegen.</translation>
    </message>
    <message>
        <source>The number of parameters that “%1” uses</source>
        <translation>Die Zahl der Parameter von „%1“</translation>
    </message>
    <message>
        <source>The longest sequence of “%1”</source>
        <translation>Die längste Sequenz von „%1“</translation>
    </message>
    <message>
        <source>The most sequences of “%1”</source>
        <translation>Die Höchstzahl der Sequenzen von „%1“</translation>
    </message>
    <message>
        <source>The number of values of “%1”</source>
        <translation>Die Zahl der Werte von „%1“</translation>
    </message>
    <message>
        <source>The number of intents</source>
        <translation>Die Zahl der Intents</translation>
    </message>
    <message>
        <source>The number of writers</source>
        <translation>Die Zahl der Autoren</translation>
    </message>
    <message>
        <source>The number of judges</source>
        <translation>Die Zahl der Beurteiler</translation>
    </message>
    <message>
        <source>The price of a phrasing</source>
        <translation>Der Preis einer Formulierung</translation>
    </message>
    <message>
        <source>The price of a judgment</source>
        <translation>Der Preis eines Urteils</translation>
    </message>
    <message>
        <source>The budget</source>
        <translation>Das Budget</translation>
    </message>
    <message>
        <source>The distance from the example</source>
        <translation>Der Abstand zum Beispiel</translation>
    </message>
    <message>
        <source>The distance from earlier phrasings</source>
        <translation>Der Abstand zu früheren Formulierungen</translation>
    </message>
    <message>
        <source>The number of questions</source>
        <translation>Die Zahl der Fragen</translation>
    </message>
    <message>
        <source>The number of questions to qualify</source>
        <translation>Die Zahl der Fragen zur Qualifikation</translation>
    </message>
    <message>
        <source>The percentage of hidden checks</source>
        <translation>Der Prozentsatz verdeckter Kontrollen</translation>
    </message>
    <message>
        <source>The number of tasks for a worker</source>
        <translation>Die Zahl der Aufgaben je Worker</translation>
    </message>
    <message>
        <source>The minutes for a task</source>
        <translation>Die Zahl der Minuten je Aufgabe</translation>
    </message>
    <message>
        <source>Cannot use the name “%1”: %2.</source>
        <translation>Der Name „%1“ ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>A parameter of “%1” needs a name.</source>
        <translation>Ein Parameter von „%1“ braucht einen Namen.</translation>
    </message>
    <message>
        <source>“%1” has two parameters called “%2”. Rename one.</source>
        <translation>„%1“ hat zwei Parameter namens „%2“. Benennen Sie einen um.</translation>
    </message>
    <message>
        <source>Rename “%1”: a parameter&apos;s name cannot hold a brace or a colon.</source>
        <translation>Benennen Sie „%1“ um: Ein Parametername darf weder geschweifte Klammern noch Doppelpunkte enthalten.</translation>
    </message>
    <message>
        <source>“%1” requires more parameters than its longest sequence can hold.</source>
        <translation>„%1“ hat mehr Pflichtparameter, als seine längste Sequenz fasst.</translation>
    </message>
    <message>
        <source>The example “%1” of “%2” does not fit its sequence. %3</source>
        <translation>Das Beispiel „%1“ von „%2“ passt nicht zu seiner Sequenz. %3</translation>
    </message>
    <message>
        <source>The question “%1” is about “%2”, which is no intent of the job.</source>
        <translation>Die Frage „%1“ betrifft „%2“, aber das ist kein Intent des Jobs.</translation>
    </message>
    <message>
        <source>The question “%1” cannot be read. %2</source>
        <translation>Die Frage „%1“ ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>Qualifying takes %L1 questions, and the job has %L2 different ones. Write more, or ask fewer.</source>
        <translation>Die Qualifikation braucht %L1 Fragen, und der Job hat %L2 verschiedene. Schreiben Sie mehr oder stellen Sie weniger.</translation>
    </message>
    <message>
        <source>Give the job a name.</source>
        <translation>Geben Sie dem Job einen Namen.</translation>
    </message>
    <message>
        <source>Name the domain that the phrasings are for.</source>
        <translation>Nennen Sie die Domäne, für die die Formulierungen sind.</translation>
    </message>
    <message>
        <source>An intent needs a name.</source>
        <translation>Ein Intent braucht einen Namen.</translation>
    </message>
    <message>
        <source>Two intents are called “%1”. Rename one.</source>
        <translation>Zwei Intents heißen „%1“. Benennen Sie einen um.</translation>
    </message>
    <message>
        <source>Add or tick at least one intent.</source>
        <translation>Fügen Sie mindestens einen Intent hinzu oder haken Sie einen an.</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>No sequence can hold all the required parameters. Allow longer ones, or require fewer.</source>
        <translation>Keine Sequenz fasst alle Pflichtparameter. Erlauben Sie längere oder verlangen Sie weniger.</translation>
    </message>
    <message>
        <source>Asks for %1 of the sequences (%2 in all).</source>
        <translation>Fordert %1 der Sequenzen an (insgesamt %2).</translation>
    </message>
    <message>
        <source>Covered: %L1 of %L2 parameters, and %L3 of %L4 ordered pairs.</source>
        <translation>Abgedeckt: %L1 von %L2 Parametern und %L3 von %L4 geordneten Paaren.</translation>
    </message>
    <message>
        <source>%L1 sequences would cover all.</source>
        <translation>%L1 Sequenzen würden alles abdecken.</translation>
    </message>
    <message>
        <source>The examples need a value for: %1.</source>
        <translation>Die Beispiele brauchen einen Wert für: %1.</translation>
    </message>
    <message>
        <source>Sequences: %1. Phrasings: %2. Judgments: %3. That costs %4</source>
        <translation>Sequenzen: %1. Formulierungen: %2. Urteile: %3. Das kostet %4</translation>
    </message>
    <message>
        <source>, and about %1 more for questions.</source>
        <translation>, dazu etwa %1 für Fragen.</translation>
    </message>
    <message>
        <source>.</source>
        <translation>.</translation>
    </message>
    <message>
        <source>It takes at least %L1 workers.</source>
        <translation>Es braucht mindestens %L1 Worker.</translation>
    </message>
    <message>
        <source>It is over the budget.</source>
        <translation>Das übersteigt das Budget.</translation>
    </message>
    <message>
        <source>about %L1 × 10^%2</source>
        <translation>etwa %L1 × 10^%2</translation>
    </message>
    <message>
        <source>Too short or too long</source>
        <translation>Zu kurz oder zu lang</translation>
    </message>
    <message>
        <source>Braces</source>
        <translation>Klammern</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Value of another slot</source>
        <translation>Wert eines anderen Slots</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Like the example</source>
        <translation>Wie das Beispiel</translation>
    </message>
    <message>
        <source>Like an earlier phrasing</source>
        <translation>Wie eine frühere Formulierung</translation>
    </message>
    <message>
        <source>Sampling the traffic</source>
        <translation>Traffic-Stichprobe wird gezogen</translation>
    </message>
    <message>
        <source>Grouping like utterances</source>
        <translation>Ähnliche Äußerungen werden gruppiert</translation>
    </message>
    <message>
        <source>Generating rows</source>
        <translation>Zeilen werden erzeugt</translation>
    </message>
    <message>
        <source>brackets and rules are nested more than %1 deep</source>
        <translation>Klammern und Regeln sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a template needs a line such as [domain/intent] above it</source>
        <translation>über einer Vorlage muss eine Zeile wie [domain/intent] stehen</translation>
    </message>
    <message>
        <source>the grammar has no line such as [domain/intent]</source>
        <translation>die Grammatik hat keine Zeile wie [domain/intent]</translation>
    </message>
    <message>
        <source>there is no rule &lt;%1&gt;</source>
        <translation>es gibt keine Regel &lt;%1&gt;</translation>
    </message>
    <message>
        <source>the intent has no templates</source>
        <translation>der Intent hat keine Vorlagen</translation>
    </message>
    <message>
        <source>a name is missing</source>
        <translation>ein Name fehlt</translation>
    </message>
    <message>
        <source>an intent starts with a line such as [domain/intent]</source>
        <translation>ein Intent beginnt mit einer Zeile wie [domain/intent]</translation>
    </message>
    <message>
        <source>the grammar has more than %L1 intents</source>
        <translation>die Grammatik hat mehr als %L1 Intents</translation>
    </message>
    <message>
        <source>the rule &lt;%1&gt; is defined in line %2 already</source>
        <translation>die Regel &lt;%1&gt; ist schon in Zeile %2 definiert</translation>
    </message>
    <message>
        <source>a “%1” is missing</source>
        <translation>ein „%1“ fehlt</translation>
    </message>
    <message>
        <source>braces hold the name of a slot; put its values in a rule</source>
        <translation>geschweifte Klammern enthalten den Namen eines Slots; schreiben Sie seine Werte in eine Regel</translation>
    </message>
    <message>
        <source>the grammar has more than %L1 slots</source>
        <translation>die Grammatik hat mehr als %L1 Slots</translation>
    </message>
    <message>
        <source>a “%1” closes nothing; write \%1 for the character itself</source>
        <translation>ein „%1“ schließt nichts; schreiben Sie \%1 für das Zeichen selbst</translation>
    </message>
    <message>
        <source>a rule leads back to itself</source>
        <translation>eine Regel führt auf sich selbst zurück</translation>
    </message>
    <message>
        <source>the slot {%1} has another slot inside it</source>
        <translation>der Slot {%1} enthält einen anderen Slot</translation>
    </message>
    <message>
        <source>this can expand to more than %L1 characters</source>
        <translation>das kann mehr als %L1 Zeichen ergeben</translation>
    </message>
    <message>
        <source>a grammar can have %L1 bytes</source>
        <translation>eine Grammatik darf höchstens %L1 Bytes haben</translation>
    </message>
    <message>
        <source>the slot {%1} has no rule, no value list and no labelled value</source>
        <translation>der Slot {%1} hat keine Regel, keine Werteliste und keinen gelabelten Wert</translation>
    </message>
    <message>
        <source>an entry is longer than %1 characters</source>
        <translation>ein Eintrag ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>an entry holds a tab, a line break or another control character</source>
        <translation>ein Eintrag enthält einen Tabulator, Zeilenumbruch oder ein anderes Steuerzeichen</translation>
    </message>
    <message>
        <source>the list has more than %L1 lines</source>
        <translation>die Liste hat mehr als %L1 Zeilen</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>a line needs two synonyms or more, with commas between them</source>
        <translation>eine Zeile braucht mindestens zwei Synonyme, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>There is no slot “%1” for the values of %2.</source>
        <translation>Es gibt keinen Slot „%1“ für die Werte von %2.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 has no values for a slot of this project.</source>
        <translation>%1 hat keine Werte für einen Slot dieses Projekts.</translation>
    </message>
    <message>
        <source>Say which slot the values of %1 are for, or name the file after it.</source>
        <translation>Geben Sie an, für welchen Slot die Werte von %1 sind, oder benennen Sie die Datei nach ihm.</translation>
    </message>
    <message>
        <source>a list can hold %L1 values</source>
        <translation>eine Liste fasst höchstens %L1 Werte</translation>
    </message>
    <message>
        <source>a line of a GeoNames table has %1 columns</source>
        <translation>eine Zeile einer GeoNames-Tabelle hat %1 Spalten</translation>
    </message>
    <message>
        <source>the table needs a header that names the column of values “value”, or after its slot</source>
        <translation>die Tabelle braucht eine Kopfzeile, in der die Wertespalte „value“ oder wie ihr Slot heißt</translation>
    </message>
    <message>
        <source>there is no slot “%1”</source>
        <translation>es gibt keinen Slot „%1“</translation>
    </message>
    <message>
        <source>Phrase swaps</source>
        <translation>Phrasentausch</translation>
    </message>
    <message>
        <source>Reordering</source>
        <translation>Umstellung</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>Other values</source>
        <translation>Andere Werte</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Anfänge</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Schlüsse</translation>
    </message>
    <message>
        <source>Letter swaps</source>
        <translation>Buchstabendreher</translation>
    </message>
    <message>
        <source>Keyboard typos</source>
        <translation>Tippfehler</translation>
    </message>
    <message>
        <source>There is no enrichment “%1”. The kinds are %2.</source>
        <translation>Es gibt keine Anreicherung „%1“. Die Arten sind %2.</translation>
    </message>
    <message>
        <source>Errors cost more</source>
        <translation>Fehler kosten mehr</translation>
    </message>
    <message>
        <source>Unknowns cost more</source>
        <translation>Unbekannt kostet mehr</translation>
    </message>
    <message>
        <source>Both cost the same</source>
        <translation>Beides kostet gleich</translation>
    </message>
    <message>
        <source>A cost is a number from 0 to %L1.</source>
        <translation>Kosten sind eine Zahl von 0 bis %L1.</translation>
    </message>
    <message>
        <source>The predictions have more than %L1 different names. Do those columns hold intents?</source>
        <translation>Die Vorhersagen haben mehr als %L1 verschiedene Namen. Enthalten diese Spalten Intents?</translation>
    </message>
    <message>
        <source>A learning curve needs two intents or more, with a few labelled rows each.</source>
        <translation>Eine Lernkurve braucht mindestens zwei Intents mit je einigen gelabelten Zeilen.</translation>
    </message>
    <message>
        <source>Training %1 models</source>
        <translation>%1 Modelle werden trainiert</translation>
    </message>
    <message>
        <source>Training model %1 of %2</source>
        <translation>Modell %1 von %2 wird trainiert</translation>
    </message>
    <message>
        <source>Preparing the corpus</source>
        <translation>Korpus wird vorbereitet</translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2.</source>
        <translation>%1 muss zwischen 1 und %2 liegen.</translation>
    </message>
    <message>
        <source>The number of first labels</source>
        <translation>Die Zahl der ersten Labels</translation>
    </message>
    <message>
        <source>The size of a batch</source>
        <translation>Die Größe eines Stapels</translation>
    </message>
    <message>
        <source>The number of rounds</source>
        <translation>Die Zahl der Runden</translation>
    </message>
    <message>
        <source>The number of seeds</source>
        <translation>Die Zahl der Seeds</translation>
    </message>
    <message>
        <source>The noise must be from 0 to 100% of the rows.</source>
        <translation>Das Rauschen muss zwischen 0 und 100 % der Zeilen liegen.</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. The strategies are %2.</source>
        <translation>Es gibt keine Strategie „%1“. Die Strategien sind %2.</translation>
    </message>
    <message>
        <source>The corpus has no intent “%1”. That domain has these: %2.</source>
        <translation>Das Korpus hat keinen Intent „%1“. Die Domäne hat diese: %2.</translation>
    </message>
    <message>
        <source>The corpus has no domain “%1”. It has these: %2.</source>
        <translation>Das Korpus hat keine Domäne „%1“. Es hat diese: %2.</translation>
    </message>
    <message>
        <source>“%1” has too few distinct training rows (%2) to start with %3 labels and leave any to pick. Start with fewer.</source>
        <translation>„%1“ hat zu wenige verschiedene Trainingszeilen (%2), um mit %3 Labels zu beginnen und noch etwas zur Auswahl zu lassen. Beginnen Sie mit weniger.</translation>
    </message>
    <message>
        <source>None of the test rows is in “%1”, so nothing could be measured.</source>
        <translation>Keine Testzeile liegt in „%1“, daher ließe sich nichts messen.</translation>
    </message>
    <message>
        <source>The corpus has no labelled training rows, and a simulation needs labels to hide.</source>
        <translation>Das Korpus hat keine gelabelten Trainingszeilen, und eine Simulation braucht Labels zum Verbergen.</translation>
    </message>
    <message>
        <source>Strategies × targets × seeds × rounds is %1, and may be at most %2.</source>
        <translation>Strategien × Ziele × Seeds × Runden ergibt %1, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>this is not an OpenAPI description, which has the key “openapi” or “swagger”</source>
        <translation>dies ist keine OpenAPI-Beschreibung, denn der Schlüssel „openapi“ oder „swagger“ fehlt</translation>
    </message>
    <message>
        <source>the version is “%1”, and Gleaner reads OpenAPI 2, 3.0 and 3.1</source>
        <translation>die Version ist „%1“, und Gleaner liest OpenAPI 2, 3.0 und 3.1</translation>
    </message>
    <message>
        <source>an empty “%1” is left out.</source>
        <translation>ein leeres „%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>the description has more than %L1 operations</source>
        <translation>die Beschreibung hat mehr als %L1 Operationen</translation>
    </message>
    <message>
        <source>webhooks are left out, since no person asks for them.</source>
        <translation>Webhooks werden ausgelassen, da kein Mensch sie anfragt.</translation>
    </message>
    <message>
        <source>the description has no operations under “paths”</source>
        <translation>die Beschreibung hat keine Operationen unter „paths“</translation>
    </message>
    <message>
        <source>Reading the API description</source>
        <translation>API-Beschreibung wird gelesen</translation>
    </message>
    <message>
        <source>only its first %1 fields are read</source>
        <translation>nur die ersten %1 Felder werden gelesen</translation>
    </message>
    <message>
        <source>a parameter without a name is left out.</source>
        <translation>ein Parameter ohne Namen wird ausgelassen.</translation>
    </message>
    <message>
        <source>only the first %1 values of “%2” are read</source>
        <translation>nur die ersten %1 Werte von „%2“ werden gelesen</translation>
    </message>
    <message>
        <source>only %1 of its required fields stay required, since nobody says more at once</source>
        <translation>nur %1 der Pflichtfelder bleiben Pflicht, da niemand mehr auf einmal sagt</translation>
    </message>
    <message>
        <source>only %1 of its fields are ticked</source>
        <translation>nur %1 der Felder sind angehakt</translation>
    </message>
    <message>
        <source>schemas build on each other more than %1 deep</source>
        <translation>Schemas bauen über mehr als %1 Ebenen aufeinander auf</translation>
    </message>
    <message>
        <source>it leads only to further references</source>
        <translation>es führt nur zu weiteren Verweisen</translation>
    </message>
    <message>
        <source>with its references and aliases written out, the description has more than %L1 parts; take out the paths that you do not need</source>
        <translation>mit ausgeschriebenen Verweisen und Aliasen hat die Beschreibung mehr als %L1 Teile; entfernen Sie die Pfade, die Sie nicht brauchen</translation>
    </message>
    <message>
        <source>There are more notes than can be listed.</source>
        <translation>Es gibt mehr Hinweise, als sich auflisten lassen.</translation>
    </message>
    <message>
        <source>the file has nothing of that name</source>
        <translation>die Datei enthält nichts mit diesem Namen</translation>
    </message>
    <message>
        <source>remote references are never fetched; save the file beside the description, and refer to that</source>
        <translation>externe Verweise werden nie abgerufen; speichern Sie die Datei neben der Beschreibung und verweisen Sie darauf</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>the file is hidden, or more than one folder above the description</source>
        <translation>die Datei ist versteckt oder liegt mehr als einen Ordner über der Beschreibung</translation>
    </message>
    <message>
        <source>only ordinary files that end in .yaml, .yml or .json are read</source>
        <translation>nur gewöhnliche Dateien mit der Endung .yaml, .yml oder .json werden gelesen</translation>
    </message>
    <message>
        <source>the description has more than %L1 files</source>
        <translation>die Beschreibung hat mehr als %L1 Dateien</translation>
    </message>
    <message>
        <source>“%1” is left out: %2.</source>
        <translation>„%1“ wird ausgelassen: %2.</translation>
    </message>
    <message>
        <source>the description is nested more than %1 deep</source>
        <translation>die Beschreibung ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the description has more than %L1 keys and values</source>
        <translation>die Beschreibung hat mehr als %L1 Schlüssel und Werte</translation>
    </message>
    <message>
        <source>a value is longer than %1 MiB</source>
        <translation>ein Wert ist länger als %1 MiB</translation>
    </message>
    <message>
        <source>an alias has no anchor, or stands inside its own anchor; use $ref for a cycle</source>
        <translation>ein Alias hat keinen Anker oder steht in seinem eigenen Anker; verwenden Sie $ref für einen Zyklus</translation>
    </message>
    <message>
        <source>the description is larger than %1 MiB</source>
        <translation>die Beschreibung ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>broken JSON: %1</source>
        <translation>fehlerhaftes JSON: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) only answer a question for a slot, and were left out.</source>
        <translation>
            <numerusform>%Ln Beispiel beantwortet nur eine Frage nach einem Slot und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Beispiele beantworten nur eine Frage nach einem Slot und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the skill are no part of its model, and were passed over.</source>
        <translation>
            <numerusform>%Ln Datei des Skills gehört nicht zu seinem Modell und wurde übergangen.</numerusform>
            <numerusform>%Ln Dateien des Skills gehören nicht zu seinem Modell und wurden übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>a sample must be a text, in an intent that has a “name”</source>
        <translation>ein Beispiel muss ein Text sein, in einem Intent mit „name“</translation>
    </message>
    <message>
        <source>braces must hold a slot, as {Slot} or {words|Slot}</source>
        <translation>geschweifte Klammern müssen einen Slot enthalten, als {Slot} oder {words|Slot}</translation>
    </message>
    <message>
        <source>expected an Alexa model with a list of “intents”</source>
        <translation>erwartet wurde ein Alexa-Modell mit einer Liste „intents“</translation>
    </message>
    <message>
        <source>the line must start with the name of an intent</source>
        <translation>die Zeile muss mit dem Namen eines Intents beginnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) became placeholders. Their words are among the values of the slot&apos;s type, unless that is one of Amazon&apos;s.</source>
        <translation>
            <numerusform>%Ln Textstelle wurde zum Platzhalter. Ihre Wörter stehen bei den Werten des Slot-Typs, sofern er nicht von Amazon ist.</numerusform>
            <numerusform>%Ln Textstellen wurden zu Platzhaltern. Ihre Wörter stehen bei den Werten des Slot-Typs, sofern er nicht von Amazon ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) give the same sample as another. It is written once.</source>
        <translation>
            <numerusform>%Ln Zeile ergibt dasselbe Beispiel wie eine andere. Es wird einmal geschrieben.</numerusform>
            <numerusform>%Ln Zeilen ergeben dasselbe Beispiel wie eine andere. Es wird einmal geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were left out, since Alexa refuses a sample with digits, without words, or with a search query that is alone or beside another slot.</source>
        <translation>
            <numerusform>%Ln Zeile wurde ausgelassen, da Alexa Beispiele mit Ziffern, ohne Wörter oder mit einer Suchanfrage abweist, die allein oder neben einem anderen Slot steht.</numerusform>
            <numerusform>%Ln Zeilen wurden ausgelassen, da Alexa Beispiele mit Ziffern, ohne Wörter oder mit einer Suchanfrage abweist, die allein oder neben einem anderen Slot steht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) lost the symbols that Alexa refuses, or got spaces around slots.</source>
        <translation>
            <numerusform>In %Ln Text wurden Zeichen entfernt, die Alexa abweist, oder Leerzeichen um Slots gesetzt.</numerusform>
            <numerusform>In %Ln Texten wurden Zeichen entfernt, die Alexa abweist, oder Leerzeichen um Slots gesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are plain words, since Amazon&apos;s own intents take no slots.</source>
        <translation>
            <numerusform>%Ln Textstelle ist einfacher Text, da Amazons eigene Intents keine Slots haben.</numerusform>
            <numerusform>%Ln Textstellen sind einfacher Text, da Amazons eigene Intents keine Slots haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot value(s) are longer than Alexa&apos;s 140 characters, and were left out.</source>
        <translation>
            <numerusform>%Ln Slot-Wert ist länger als Alexas 140 Zeichen und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Slot-Werte sind länger als Alexas 140 Zeichen und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>an utterance needs a “text”, a name as “intent” and a list as “entities”</source>
        <translation>eine Äußerung braucht einen „text“, einen Namen als „intent“ und eine Liste als „entities“</translation>
    </message>
    <message>
        <source>offsets in “%1” cannot be read; export the project with Utf16CodeUnit as its stringIndexType</source>
        <translation>Offsets in „%1“ sind nicht lesbar; exportieren Sie das Projekt mit Utf16CodeUnit als stringIndexType</translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “offset” and “length”</source>
        <translation>eine Entität braucht ganze Zahlen als „offset“ und „length“</translation>
    </message>
    <message>
        <source>expected a CLU project with “utterances” among its “assets”, or a list of utterances</source>
        <translation>erwartet wurde ein CLU-Projekt mit „utterances“ unter „assets“ oder eine Liste von Äußerungen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are longer than the 500 characters of CLU, and were left out.</source>
        <translation>
            <numerusform>%Ln Zeile ist länger als die 500 Zeichen von CLU und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen sind länger als die 500 Zeichen von CLU und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat a text, which CLU refuses. The first was kept.</source>
        <translation>
            <numerusform>%Ln Zeile wiederholt einen Text, was CLU abweist. Die erste wurde behalten.</numerusform>
            <numerusform>%Ln Zeilen wiederholen einen Text, was CLU abweist. Die erste wurde behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CLU takes 50,000 utterances, 500 intents, 350 entities and 20 regular expressions. The file has %Ln too many.</source>
        <translation>
            <numerusform>CLU erlaubt 50.000 Äußerungen, 500 Intents, 350 Entitäten und 20 reguläre Ausdrücke. Die Datei hat %Ln zu viel.</numerusform>
            <numerusform>CLU erlaubt 50.000 Äußerungen, 500 Intents, 350 Entitäten und 20 reguläre Ausdrücke. Die Datei hat %Ln zu viel.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no intents of a %2 agent. Name the zip that Dialogflow exports, or its folder.</source>
        <translation>%1 enthält keine Intents eines Agenten von %2. Nennen Sie die Zip-Datei, die Dialogflow exportiert, oder ihren Ordner.</translation>
    </message>
    <message>
        <source>expected a JSON object, in { }</source>
        <translation>erwartet wurde ein JSON-Objekt, in { }</translation>
    </message>
    <message>
        <source>expected a list of training phrases or entity entries</source>
        <translation>erwartet wurde eine Liste von Trainingsphrasen oder Entitätseinträgen</translation>
    </message>
    <message>
        <source>%1 is Dialogflow CX&apos;s binary export, which only Dialogflow reads. Export the agent again with the data format “JSON”.</source>
        <translation>%1 ist der binäre Export von Dialogflow CX, den nur Dialogflow liest. Exportieren Sie den Agenten erneut im Datenformat „JSON“.</translation>
    </message>
    <message>
        <source>%1 holds several agents. To write back, import each from its own folder.</source>
        <translation>%1 enthält mehrere Agenten. Importieren Sie zum Zurückschreiben jeden aus seinem eigenen Ordner.</translation>
    </message>
    <message>
        <source>%1 has no agent.json. Only a whole agent can be written back.</source>
        <translation>%1 hat keine agent.json. Nur in einen ganzen Agenten lässt sich zurückschreiben.</translation>
    </message>
    <message>
        <source>%1 has no training phrase at “%2” any more. Import it again.</source>
        <translation>%1 hat bei „%2“ keine Trainingsphrase mehr. Importieren Sie erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln regular expression(s) are not valid in Dialogflow, and were left out.</source>
        <translation>
            <numerusform>%Ln regulärer Ausdruck ist in Dialogflow ungültig und wurde ausgelassen.</numerusform>
            <numerusform>%Ln reguläre Ausdrücke sind in Dialogflow ungültig und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) are no part of the Dialogflow agent, and were passed over.</source>
        <translation>
            <numerusform>%Ln Datei gehört nicht zum Dialogflow-Agenten und wurde übergangen.</numerusform>
            <numerusform>%Ln Dateien gehören nicht zum Dialogflow-Agenten und wurden übergangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phrase(s) of an older layout were passed over, since their intent has a newer file of phrases.</source>
        <translation>
            <numerusform>%Ln Phrase in älterem Aufbau wurde übergangen, da ihr Intent eine neuere Phrasendatei hat.</numerusform>
            <numerusform>%Ln Phrasen in älterem Aufbau wurden übergangen, da ihr Intent eine neuere Phrasendatei hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have responses, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln Intent hat Antworten, die im Agenten bleiben.</numerusform>
            <numerusform>%Ln Intents haben Antworten, die im Agenten bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) need or set contexts, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln Intent braucht oder setzt Kontexte, die im Agenten bleiben.</numerusform>
            <numerusform>%Ln Intents brauchen oder setzen Kontexte, die im Agenten bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold flows, responses or settings, and no phrases.</source>
        <translation>
            <numerusform>%Ln Datei enthält Flows, Antworten oder Einstellungen, aber keine Phrasen.</numerusform>
            <numerusform>%Ln Dateien enthalten Flows, Antworten oder Einstellungen, aber keine Phrasen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a list</source>
        <translation>„%1“ ist keine Liste</translation>
    </message>
    <message>
        <source>a training phrase needs “%1”, a list of objects with its text</source>
        <translation>eine Trainingsphrase braucht „%1“, eine Liste von Objekten mit ihrem Text</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) are longer than Dialogflow allows. They were written whole.</source>
        <translation>
            <numerusform>%Ln Text ist länger, als Dialogflow erlaubt, und wurde ungekürzt geschrieben.</numerusform>
            <numerusform>%Ln Texte sind länger, als Dialogflow erlaubt, und wurden ungekürzt geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are past the 2,000 that Dialogflow allows an intent. They were written too.</source>
        <translation>
            <numerusform>%Ln Zeile liegt über den 2.000, die Dialogflow je Intent erlaubt. Sie wurde trotzdem geschrieben.</numerusform>
            <numerusform>%Ln Zeilen liegen über den 2.000, die Dialogflow je Intent erlaubt. Sie wurden trotzdem geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dialogflow does not know the language “%1”.</source>
        <translation>Dialogflow kennt die Sprache „%1“ nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln reference(s) to other files were not followed. Import those files too, or their folder.</source>
        <translation>
            <numerusform>%Ln Verweis auf andere Dateien wurde nicht verfolgt. Importieren Sie auch diese Dateien oder ihren Ordner.</numerusform>
            <numerusform>%Ln Verweise auf andere Dateien wurden nicht verfolgt. Importieren Sie auch diese Dateien oder ihren Ordner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) with an answer have no intent, and were left out.</source>
        <translation>
            <numerusform>%Ln Frage mit Antwort hat keinen Intent und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Fragen mit Antwort haben keinen Intent und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a definition such as “@ ml city”</source>
        <translation>erwartet wurde eine Definition wie „@ ml city“</translation>
    </message>
    <message>
        <source>expected “# intent”, “- utterance”, “@ definition” or “&gt; comment”</source>
        <translation>erwartet wurde „# intent“, „- utterance“, „@ definition“ oder „&gt; comment“</translation>
    </message>
    <message>
        <source>an answer that starts with ``` is never closed</source>
        <translation>eine Antwort, die mit ``` beginnt, wird nie geschlossen</translation>
    </message>
    <message>
        <source>expected the name of an intent after “#”</source>
        <translation>nach „#“ wurde der Name eines Intents erwartet</translation>
    </message>
    <message>
        <source>the utterance has no “# intent” above it</source>
        <translation>über der Äußerung steht kein „# intent“</translation>
    </message>
    <message>
        <source>the item stands below a definition that has no list; repeat its “# intent” above it</source>
        <translation>der Eintrag steht unter einer Definition ohne Liste; wiederholen Sie darüber sein „# intent“</translation>
    </message>
    <message>
        <source>a brace has no partner; write {@entity=words} for a span, and \{ or \} for a brace in the text</source>
        <translation>eine geschweifte Klammer hat kein Gegenstück; schreiben Sie {@entity=words} für eine Textstelle und \{ oder \} für eine Klammer im Text</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are counted in words and punctuation marks, as LUIS did before schema 2. Check a few, since LUIS may have cut words differently.</source>
        <translation>
            <numerusform>%Ln Textstelle ist in Wörtern und Satzzeichen gezählt, wie in LUIS vor Schema 2. Sehen Sie nach, da LUIS Wörter anders getrennt haben kann.</numerusform>
            <numerusform>%Ln Textstellen sind in Wörtern und Satzzeichen gezählt, wie in LUIS vor Schema 2. Sehen Sie nach, da LUIS Wörter anders getrennt haben kann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) ended just past their text, and were shortened. In LUIS a span&apos;s end is its last character, so check the others.</source>
        <translation>
            <numerusform>%Ln Textstelle endete knapp hinter ihrem Text und wurde gekürzt. In LUIS ist das Ende einer Textstelle ihr letztes Zeichen, überprüfen Sie daher die anderen.</numerusform>
            <numerusform>%Ln Textstellen endeten knapp hinter ihrem Text und wurden gekürzt. In LUIS ist das Ende einer Textstelle ihr letztes Zeichen, überprüfen Sie daher die anderen.</numerusform>
        </translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “startPos” and “endPos”</source>
        <translation>eine Entität braucht ganze Zahlen als „startPos“ und „endPos“</translation>
    </message>
    <message>
        <source>the entity counts tokens, but “tokenizedText” does not spell the text</source>
        <translation>die Entität zählt Tokens, aber „tokenizedText“ ergibt nicht den Text</translation>
    </message>
    <message>
        <source>the entity from %1 to %2 is out of range</source>
        <translation>die Entität von %1 bis %2 liegt außerhalb des Texts</translation>
    </message>
    <message>
        <source>expected a LUIS app with a list of “utterances”, or such a list</source>
        <translation>erwartet wurde eine LUIS-App mit einer Liste „utterances“ oder eine solche Liste</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lookup table(s) name a file that is not among those imported, and were left out. Import the whole folder.</source>
        <translation>
            <numerusform>%Ln Lookup-Tabelle nennt eine nicht importierte Datei und wurde ausgelassen. Importieren Sie den ganzen Ordner.</numerusform>
            <numerusform>%Ln Lookup-Tabellen nennen eine nicht importierte Datei und wurden ausgelassen. Importieren Sie den ganzen Ordner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of examples lie outside the bot&apos;s training data, and were passed over. Import them on their own.</source>
        <translation>
            <numerusform>%Ln Beispieldatei liegt außerhalb der Trainingsdaten des Bots und wurde übergangen. Importieren Sie sie gesondert.</numerusform>
            <numerusform>%Ln Beispieldateien liegen außerhalb der Trainingsdaten des Bots und wurden übergangen. Importieren Sie sie gesondert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the bot&apos;s folder are not Rasa&apos;s, and were passed over.</source>
        <translation>
            <numerusform>%Ln Datei im Ordner des Bots gehört nicht zu Rasa und wurde übergangen.</numerusform>
            <numerusform>%Ln Dateien im Ordner des Bots gehören nicht zu Rasa und wurden übergangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) have a miswritten mark, such as a space before its brace. They were read as Rasa reads them, so check them.</source>
        <translation>
            <numerusform>%Ln Beispiel hat eine fehlerhafte Markierung, etwa ein Leerzeichen vor der Klammer, und wurde wie in Rasa gelesen. Überprüfen Sie es.</numerusform>
            <numerusform>%Ln Beispiele haben eine fehlerhafte Markierung, etwa ein Leerzeichen vor der Klammer, und wurden wie in Rasa gelesen. Überprüfen Sie sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) are no item of an intent or a list, and were left out.</source>
        <translation>
            <numerusform>%Ln Zeile ist kein Eintrag eines Intents oder einer Liste und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen sind kein Eintrag eines Intents oder einer Liste und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>expected “rasa_nlu_data”, or a list of examples</source>
        <translation>erwartet wurde „rasa_nlu_data“ oder eine Liste von Beispielen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cover their value only if an emoji counts as two characters, and were read that way.</source>
        <translation>
            <numerusform>%Ln Textstelle deckt ihren Wert nur ab, wenn ein Emoji als zwei Zeichen zählt, und wurde so gelesen.</numerusform>
            <numerusform>%Ln Textstellen decken ihren Wert nur ab, wenn ein Emoji als zwei Zeichen zählt, und wurden so gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have offsets that are missing or outside the text, and were put where their value stands.</source>
        <translation>
            <numerusform>%Ln Textstelle hat keine Offsets oder solche außerhalb des Texts und wurde dorthin gesetzt, wo ihr Wert steht.</numerusform>
            <numerusform>%Ln Textstellen haben keine Offsets oder solche außerhalb des Texts und wurden dorthin gesetzt, wo ihr Wert steht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cut a word and miss their value, which stands elsewhere in the text. They were read as they are, so check them.</source>
        <translation>
            <numerusform>%Ln Textstelle zerschneidet ein Wort und verfehlt ihren Wert, der anderswo im Text steht. Sie wurde unverändert gelesen; überprüfen Sie sie.</numerusform>
            <numerusform>%Ln Textstellen zerschneiden ein Wort und verfehlen ihren Wert, der anderswo im Text steht. Sie wurden unverändert gelesen; überprüfen Sie sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>“entities” is not a list</source>
        <translation>„entities“ ist keine Liste</translation>
    </message>
    <message>
        <source>an entity needs whole numbers as “start” and “end”</source>
        <translation>eine Entität braucht ganze Zahlen als „start“ und „end“</translation>
    </message>
    <message>
        <source>the example has more than %L1 characters or entities</source>
        <translation>das Beispiel hat mehr als %L1 Zeichen oder Entitäten</translation>
    </message>
    <message>
        <source>“intent” is a list, not a name</source>
        <translation>„intent“ ist eine Liste, kein Name</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would begin a comment or a heading in Markdown. A space was put into that sign.</source>
        <translation>
            <numerusform>%Ln Text würde in Markdown einen Kommentar oder eine Überschrift beginnen. In dieses Zeichen wurde ein Leerzeichen eingefügt.</numerusform>
            <numerusform>%Ln Texte würden in Markdown einen Kommentar oder eine Überschrift beginnen. In dieses Zeichen wurde ein Leerzeichen eingefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s) do not have the form “## intent:name”. As in Rasa, the items under them belong to the section above.</source>
        <translation>
            <numerusform>%Ln Überschrift hat nicht die Form „## intent:name“. Wie in Rasa gehören die Einträge darunter zum Abschnitt davor.</numerusform>
            <numerusform>%Ln Überschriften haben nicht die Form „## intent:name“. Wie in Rasa gehören die Einträge darunter zum Abschnitt davor.</numerusform>
        </translation>
    </message>
    <message>
        <source>a heading with a colon must name an intent, synonym, regex or lookup</source>
        <translation>eine Überschrift mit Doppelpunkt muss intent, synonym, regex oder lookup nennen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) begin or end with spaces or line breaks, which Rasa strips. They were written without.</source>
        <translation>
            <numerusform>%Ln Text beginnt oder endet mit Leerzeichen oder Zeilenumbrüchen, die Rasa entfernt, und wurde ohne sie geschrieben.</numerusform>
            <numerusform>%Ln Texte beginnen oder enden mit Leerzeichen oder Zeilenumbrüchen, die Rasa entfernt, und wurden ohne sie geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) hold a “]”, which Rasa cannot mark. Their words were written without the mark.</source>
        <translation>
            <numerusform>%Ln Textstelle enthält ein „]“, das Rasa nicht markieren kann. Ihre Wörter wurden ohne Markierung geschrieben.</numerusform>
            <numerusform>%Ln Textstellen enthalten ein „]“, das Rasa nicht markieren kann. Ihre Wörter wurden ohne Markierung geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) have square brackets that Rasa 2 would take for a mark. They were written with round ones.</source>
        <translation>
            <numerusform>%Ln Text hat eckige Klammern, die Rasa 2 für eine Markierung hielte, und wurde mit runden geschrieben.</numerusform>
            <numerusform>%Ln Texte haben eckige Klammern, die Rasa 2 für eine Markierung hielte, und wurden mit runden geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have a detail of a type that Rasa does not allow. It was written as a string.</source>
        <translation>
            <numerusform>%Ln Textstelle hat ein Detail eines Typs, den Rasa nicht erlaubt. Es wurde als Zeichenkette geschrieben.</numerusform>
            <numerusform>%Ln Textstellen haben ein Detail eines Typs, den Rasa nicht erlaubt. Es wurde als Zeichenkette geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>the entity after “%1” is not JSON: %2</source>
        <translation>die Entität nach „%1“ ist kein JSON: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed example(s) had entities that overlap. They now have only the spans that Gleaner holds.</source>
        <translation>
            <numerusform>%Ln geändertes Beispiel hatte überlappende Entitäten. Es hat jetzt nur die Textstellen aus Gleaner.</numerusform>
            <numerusform>%Ln geänderte Beispiele hatten überlappende Entitäten. Sie haben jetzt nur die Textstellen aus Gleaner.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no examples for Rasa.</source>
        <translation>%1 enthält keine Beispiele für Rasa.</translation>
    </message>
    <message>
        <source>Cannot change %1 without harm to the rest of it. Anchors, brackets around its blocks or uneven indentation can be the cause.</source>
        <translation>%1 lässt sich nicht ändern, ohne den Rest zu beschädigen. Ursache können Anker, Klammern um Blöcke oder ungleiche Einrückung sein.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read.</source>
        <translation>%1 hat sich seit dem Lesen geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Rasa has no place for the entity or the language of %Ln list(s).</source>
        <translation>
            <numerusform>Rasa hat keinen Platz für die Entität oder Sprache von %Ln Liste.</numerusform>
            <numerusform>Rasa hat keinen Platz für die Entität oder Sprache von %Ln Listen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write %1: Rasa no longer reads Markdown. Choose a name that ends in .yml.</source>
        <translation>%1 lässt sich nicht schreiben: Rasa liest kein Markdown mehr. Wählen Sie einen Namen mit der Endung .yml.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold stories, responses or settings, and no examples.</source>
        <translation>
            <numerusform>%Ln Datei enthält Storys, Antworten oder Einstellungen, aber keine Beispiele.</numerusform>
            <numerusform>%Ln Dateien enthalten Storys, Antworten oder Einstellungen, aber keine Beispiele.</numerusform>
        </translation>
    </message>
    <message>
        <source>this describes an API, and has no utterances; add its intents to a crowd job instead</source>
        <translation>das beschreibt eine API und enthält keine Äußerungen; fügen Sie ihre Intents stattdessen einem Crowd-Job hinzu</translation>
    </message>
    <message>
        <source>there is no key “nlu”, so this is not Rasa&apos;s training data</source>
        <translation>der Schlüssel „nlu“ fehlt, also sind das keine Trainingsdaten von Rasa</translation>
    </message>
    <message>
        <source>the block has “%1” twice; a dash may be missing</source>
        <translation>der Block hat „%1“ zweimal; vielleicht fehlt ein Bindestrich</translation>
    </message>
    <message>
        <source>a block must name an intent, synonym, regex or lookup</source>
        <translation>ein Block muss intent, synonym, regex oder lookup nennen</translation>
    </message>
    <message>
        <source>“%1” needs “examples”, as lines or as a list</source>
        <translation>„%1“ braucht „examples“, als Zeilen oder als Liste</translation>
    </message>
    <message>
        <source>an example in a list needs one “text”; a “|” may be missing after “examples:”</source>
        <translation>ein Beispiel in einer Liste braucht einen „text“; vielleicht fehlt ein „|“ nach „examples:“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln Intent hat keine Äußerungen und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Intents haben keine Äußerungen und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prebuilt entities, phrase lists, ids of values or prompts were left out.</source>
        <translation>
            <numerusform>%Ln vordefinierte Entität, Phrasenliste, Wert-ID oder Rückfrage wurde ausgelassen.</numerusform>
            <numerusform>%Ln vordefinierte Entitäten, Phrasenlisten, Wert-IDs oder Rückfragen wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went under the service&apos;s own intent for what it cannot serve.</source>
        <translation>
            <numerusform>%Ln Negativ kam in den Intent, den der Dienst für nicht bedienbare Anfragen hat.</numerusform>
            <numerusform>%Ln Negative kamen in den Intent, den der Dienst für nicht bedienbare Anfragen hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>an utterance needs a list as “data”, with a “text” in each part</source>
        <translation>eine Äußerung braucht eine Liste als „data“, mit einem „text“ in jedem Teil</translation>
    </message>
    <message>
        <source>expected a Snips dataset with “intents”, or utterances under the name of each intent</source>
        <translation>erwartet wurde ein Snips-Datensatz mit „intents“ oder Äußerungen unter dem Namen jedes Intents</translation>
    </message>
    <message>
        <source>an utterance that starts with a bracket or holds “: ” needs quotes</source>
        <translation>eine Äußerung, die mit einer Klammer beginnt oder „: “ enthält, braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>brackets must hold a slot, as [slot] or [slot:entity](words)</source>
        <translation>eckige Klammern müssen einen Slot enthalten, als [slot] oder [slot:entity](words)</translation>
    </message>
    <message>
        <source>a document needs a “name”, and must be an entity or an intent with a list of “utterances”</source>
        <translation>ein Dokument braucht „name“ und muss eine Entität oder ein Intent mit einer Liste „utterances“ sein</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is larger than its archive says.</source>
        <translation>%1 ist größer, als das Archiv angibt.</translation>
    </message>
    <message>
        <source>Cannot read the folder %1.</source>
        <translation>Der Ordner %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 has folders more than %2 deep.</source>
        <translation>%1 hat mehr als %2 Ordnerebenen.</translation>
    </message>
    <message>
        <source>%1 is a zip archive that is damaged or cut short.</source>
        <translation>%1 ist ein beschädigtes oder unvollständiges Zip-Archiv.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 GiB.</source>
        <translation>%1 ist entpackt größer als %2 GiB.</translation>
    </message>
    <message>
        <source>%1 holds more than %L2 files.</source>
        <translation>%1 enthält mehr als %L2 Dateien.</translation>
    </message>
    <message>
        <source>%1 has changed since it was compared. Nothing was written.</source>
        <translation>%1 hat sich seit dem Vergleich geändert. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>its encoding, %1, lacks a character of the new examples</source>
        <translation>ihrer Kodierung %1 fehlt ein Zeichen der neuen Beispiele</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a file in it</source>
        <translation>„%1“ ist darin als Dateiname nicht möglich</translation>
    </message>
    <message>
        <source>its encoding would change more than the examples; save it as UTF-8</source>
        <translation>ihre Kodierung würde mehr als die Beispiele ändern; speichern Sie sie als UTF-8</translation>
    </message>
    <message>
        <source>it must be true or false</source>
        <translation>es muss true oder false sein</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>es muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>it must be a number</source>
        <translation>es muss eine Zahl sein</translation>
    </message>
    <message>
        <source>it must be a text</source>
        <translation>es muss ein Text sein</translation>
    </message>
    <message>
        <source>it must be a share, such as &quot;2/3&quot;</source>
        <translation>es muss ein Anteil sein, etwa &quot;2/3&quot;</translation>
    </message>
    <message>
        <source>it must be a list</source>
        <translation>es muss eine Liste sein</translation>
    </message>
    <message>
        <source>it must be an object</source>
        <translation>es muss ein Objekt sein</translation>
    </message>
    <message>
        <source>the key “%1” is unknown</source>
        <translation>der Schlüssel „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: at “%2”: %3</source>
        <translation>%1: bei „%2“: %3</translation>
    </message>
    <message>
        <source>a sequence names “%1”, which is no parameter</source>
        <translation>eine Sequenz nennt „%1“, aber das ist kein Parameter</translation>
    </message>
    <message>
        <source>bad JSON: %1</source>
        <translation>fehlerhaftes JSON: %1</translation>
    </message>
    <message>
        <source>a design can hold %1 MB</source>
        <translation>ein Entwurf darf höchstens %1 MB groß sein</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) beside the others are in no format that Gleaner reads, and were passed over.</source>
        <translation>
            <numerusform>%Ln weitere Datei hat kein Format, das Gleaner liest, und wurde übergangen.</numerusform>
            <numerusform>%Ln weitere Dateien haben kein Format, das Gleaner liest, und wurden übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds no file that Gleaner reads. The formats are %2.</source>
        <translation>%1 enthält keine Datei, die Gleaner liest. Die Formate sind %2.</translation>
    </message>
    <message>
        <source>There is no format “%1”. The formats are %2.</source>
        <translation>Es gibt kein Format „%1“. Die Formate sind %2.</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. Gleaner reads these: %2.</source>
        <translation>Das Format von %1 ist nicht erkennbar. Gleaner liest diese: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1 in that format, or tell one from its name. Gleaner writes these: %2.</source>
        <translation>%1 lässt sich nicht in diesem Format schreiben, oder der Name verrät keines. Gleaner schreibt diese: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln Zeile ist nicht lesbar.</numerusform>
            <numerusform>%Ln Zeilen sind nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is a folder or an archive, and that format is one file.</source>
        <translation>%1 ist ein Ordner oder Archiv, dieses Format aber eine einzelne Datei.</translation>
    </message>
    <message numerus="yes">
        <source>The label of %Ln row(s) was read as the intent. To keep it as metadata, add --column intent=.</source>
        <translation>
            <numerusform>Das Label von %Ln Zeile wurde als Intent gelesen. Um es als Metadaten zu behalten, ergänzen Sie --column intent=.</numerusform>
            <numerusform>Das Label von %Ln Zeilen wurde als Intent gelesen. Um es als Metadaten zu behalten, ergänzen Sie --column intent=.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>the key “text” is missing or empty</source>
        <translation>der Schlüssel „text“ fehlt oder ist leer</translation>
    </message>
    <message>
        <source>the key “text” is missing; if one of %1 has the utterance, name it with --column text=KEY</source>
        <translation>der Schlüssel „text“ fehlt; steht die Äußerung in einem von %1, nennen Sie ihn mit --column text=KEY</translation>
    </message>
    <message>
        <source>the key “%1” occurs twice</source>
        <translation>der Schlüssel „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>JSON cannot have a comment or a ``` line; remove it</source>
        <translation>JSON darf keinen Kommentar und keine Zeile mit ``` enthalten; entfernen Sie das</translation>
    </message>
    <message>
        <source>Gleaner&apos;s rows (JSON Lines)</source>
        <translation>Gleaner-Zeilen (JSON Lines)</translation>
    </message>
    <message>
        <source>in “slots”: %1</source>
        <translation>in „slots“: %1</translation>
    </message>
    <message>
        <source>a span needs whole numbers as “start” and “end”, and a name as “label”</source>
        <translation>eine Textstelle braucht ganze Zahlen als „start“ und „end“ und einen Namen als „label“</translation>
    </message>
    <message>
        <source>“%1” must be a string</source>
        <translation>„%1“ muss eine Zeichenkette sein</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) beside the lists of rows were passed over.</source>
        <translation>
            <numerusform>%Ln Schlüssel neben den Zeilenlisten wurde übergangen.</numerusform>
            <numerusform>%Ln Schlüssel neben den Zeilenlisten wurden übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a text and its intent, in [ ]</source>
        <translation>erwartet wurde ein Text mit seinem Intent, in [ ]</translation>
    </message>
    <message>
        <source>expected a text in quotes, like the first in the list</source>
        <translation>erwartet wurde ein Text in Anführungszeichen, wie der erste der Liste</translation>
    </message>
    <message>
        <source>the text is empty</source>
        <translation>der Text ist leer</translation>
    </message>
    <message>
        <source>this list is in no format that Gleaner knows; its items should be texts, pairs such as [&quot;hi&quot;, &quot;greet&quot;], or objects with a “text”</source>
        <translation>diese Liste hat kein Format, das Gleaner kennt; ihre Einträge sollten Texte, Paare wie [&quot;hi&quot;, &quot;greet&quot;] oder Objekte mit „text“ sein</translation>
    </message>
    <message>
        <source>this JSON is in no format that Gleaner knows: it has the keys %1, and no list of rows under a key such as “data” or “train”; name its tool with --format, or save it as a table or a list of objects with “text” and “intent”</source>
        <translation>dieses JSON hat kein Format, das Gleaner kennt: Es hat die Schlüssel %1 und keine Zeilenliste unter einem Schlüssel wie „data“ oder „train“; nennen Sie sein Tool mit --format, oder speichern Sie es als Tabelle oder als Liste von Objekten mit „text“ und „intent“</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 deep</source>
        <translation>das JSON ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>broken JSON: it is cut short</source>
        <translation>fehlerhaftes JSON: Es ist abgeschnitten</translation>
    </message>
    <message>
        <source>broken JSON: a string is never closed</source>
        <translation>fehlerhaftes JSON: Eine Zeichenkette wird nie geschlossen</translation>
    </message>
    <message>
        <source>broken JSON: a string holds a tab or another control character that is not escaped</source>
        <translation>fehlerhaftes JSON: Eine Zeichenkette enthält einen Tabulator oder ein anderes Steuerzeichen ohne Escape-Sequenz</translation>
    </message>
    <message>
        <source>broken JSON: a string has a wrong escape, or half of a surrogate pair</source>
        <translation>fehlerhaftes JSON: Eine Zeichenkette hat eine falsche Escape-Sequenz oder ein halbes Surrogatpaar</translation>
    </message>
    <message>
        <source>broken JSON: more follows after its end</source>
        <translation>fehlerhaftes JSON: Nach dem Ende folgt noch etwas</translation>
    </message>
    <message>
        <source>broken JSON: a value is misspelt, or lacks its double quotes</source>
        <translation>fehlerhaftes JSON: Ein Wert ist falsch geschrieben oder hat keine doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>broken JSON: a comma, colon, bracket or double quote is missing or out of place</source>
        <translation>fehlerhaftes JSON: Ein Komma, Doppelpunkt, Anführungszeichen oder eine Klammer fehlt oder steht falsch</translation>
    </message>
    <message>
        <source>expected a JSON list, in [ ]</source>
        <translation>erwartet wurde eine JSON-Liste, in [ ]</translation>
    </message>
    <message>
        <source>The project holds damaged metadata: %1</source>
        <translation>Das Projekt enthält beschädigte Metadaten: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had further columns, such as parts of speech, which were left out.</source>
        <translation>
            <numerusform>%Ln Zeile hatte weitere Spalten, etwa Wortarten, die ausgelassen wurden.</numerusform>
            <numerusform>%Ln Zeilen hatten weitere Spalten, etwa Wortarten, die ausgelassen wurden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tokens of %Ln row(s) differ from the text in their comment. The tokens are the text, and the comment is metadata.</source>
        <translation>
            <numerusform>Die Tokens von %Ln Zeile weichen vom Text in ihrem Kommentar ab. Die Tokens gelten als Text, der Kommentar als Metadaten.</numerusform>
            <numerusform>Die Tokens von %Ln Zeilen weichen vom Text in ihrem Kommentar ab. Die Tokens gelten als Text, der Kommentar als Metadaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tags of %Ln row(s) differ from the spans in their comment. The tags were taken.</source>
        <translation>
            <numerusform>Die Tags von %Ln Zeile weichen von den Textstellen in ihrem Kommentar ab. Die Tags wurden übernommen.</numerusform>
            <numerusform>Die Tags von %Ln Zeilen weichen von den Textstellen in ihrem Kommentar ab. Die Tags wurden übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>a blank line stands inside the sentence</source>
        <translation>im Satz steht eine Leerzeile</translation>
    </message>
    <message numerus="yes">
        <source>the line has %n column(s), and the others have %1</source>
        <translation>
            <numerusform>die Zeile hat %n Spalte, die anderen haben %1</numerusform>
            <numerusform>die Zeile hat %n Spalten, die anderen haben %1</numerusform>
        </translation>
    </message>
    <message>
        <source>in “%1”: %2</source>
        <translation>in „%1“: %2</translation>
    </message>
    <message>
        <source>“%1” is no tag such as O, B-city or I-city</source>
        <translation>„%1“ ist kein Tag wie O, B-city oder I-city</translation>
    </message>
    <message>
        <source>one text can have %L1 answers</source>
        <translation>ein Text kann höchstens %L1 Antworten haben</translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s) were skipped, rejected or only drafted, and are no labels.</source>
        <translation>
            <numerusform>%Ln Annotation wurde übersprungen, abgelehnt oder nur entworfen und ist kein Label.</numerusform>
            <numerusform>%Ln Annotationen wurden übersprungen, abgelehnt oder nur entworfen und sind keine Labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>JSON-MIN does not show whether %Ln answer(s) were chosen or typed, so they are metadata. The full JSON export does.</source>
        <translation>
            <numerusform>JSON-MIN zeigt nicht, ob %Ln Antwort gewählt oder getippt wurde, daher gilt sie als Metadaten. Der volle JSON-Export zeigt es.</numerusform>
            <numerusform>JSON-MIN zeigt nicht, ob %Ln Antworten gewählt oder getippt wurden, daher gelten sie als Metadaten. Der volle JSON-Export zeigt es.</numerusform>
        </translation>
    </message>
    <message>
        <source>the task has more than %L1 fields</source>
        <translation>die Aufgabe hat mehr als %L1 Felder</translation>
    </message>
    <message>
        <source>the task has only the address of an uploaded file, and not its text</source>
        <translation>die Aufgabe enthält nur die Adresse einer hochgeladenen Datei, nicht deren Text</translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) have no label or lie outside the task&apos;s text, as in an image or HTML, and were left out.</source>
        <translation>
            <numerusform>%Ln Region hat kein Label oder liegt außerhalb des Aufgabentexts, etwa in einem Bild oder HTML, und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Regionen haben kein Label oder liegen außerhalb des Aufgabentexts, etwa in einem Bild oder HTML, und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the numbers of words and tags differ: %1 and %2; to do without the tags, add --column slots=</source>
        <translation>die Zahl der Wörter und Tags ist verschieden: %1 und %2; um auf die Tags zu verzichten, ergänzen Sie --column slots=</translation>
    </message>
    <message>
        <source>expected a list of spans, or a tag for each word</source>
        <translation>erwartet wurde eine Liste von Textstellen oder ein Tag je Wort</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) of the platform&apos;s own, such as the reward, were left out.</source>
        <translation>
            <numerusform>%Ln Spalte der Plattform, etwa die Vergütung, wurde ausgelassen.</numerusform>
            <numerusform>%Ln Spalten der Plattform, etwa die Vergütung, wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>it is not clear which columns hold the utterances; say which, as in --column &quot;text=Answer.phrase*&quot;</source>
        <translation>es ist unklar, welche Spalten die Äußerungen enthalten; geben Sie es an, etwa mit --column &quot;text=Answer.phrase*&quot;</translation>
    </message>
    <message>
        <source>it is not clear which fields of the form hold utterances</source>
        <translation>es ist unklar, welche Felder des Formulars Äußerungen enthalten</translation>
    </message>
    <message>
        <source>there is no column “%1”</source>
        <translation>es gibt keine Spalte „%1“</translation>
    </message>
    <message>
        <source>“answer” must be accept, reject or ignore</source>
        <translation>„answer“ muss accept, reject oder ignore sein</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have intents joined by “#”. The whole is one intent, as models of such corpora take it.</source>
        <translation>
            <numerusform>%Ln Zeile hat mit „#“ verbundene Intents. Das Ganze gilt als ein Intent, wie bei Modellen für solche Korpora.</numerusform>
            <numerusform>%Ln Zeilen haben mit „#“ verbundene Intents. Das Ganze gilt als ein Intent, wie bei Modellen für solche Korpora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end with white space, which was left out.</source>
        <translation>
            <numerusform>%Ln Textstelle beginnt oder endet mit Leerraum, der ausgelassen wurde.</numerusform>
            <numerusform>%Ln Textstellen beginnen oder enden mit Leerraum, der ausgelassen wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have only control characters, which make no token, and were left out.</source>
        <translation>
            <numerusform>%Ln Zeile hat nur Steuerzeichen, die kein Token ergeben, und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen haben nur Steuerzeichen, die kein Token ergeben, und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>in %1: %2</source>
        <translation>in %1: %2</translation>
    </message>
    <message>
        <source>“%1” has fewer lines than the files beside it</source>
        <translation>„%1“ hat weniger Zeilen als die Dateien daneben</translation>
    </message>
    <message>
        <source>the numbers of tokens and tags differ: %1 here, and %2 in seq.out</source>
        <translation>die Zahl der Tokens und Tags ist verschieden: %1 hier und %2 in seq.out</translation>
    </message>
    <message>
        <source>%1 is neither a file seq.in nor a folder with one. Name one of those, and the files beside it are read too.</source>
        <translation>%1 ist weder eine Datei seq.in noch ein Ordner mit einer solchen. Nennen Sie eines von beiden, dann werden auch die Dateien daneben gelesen.</translation>
    </message>
    <message>
        <source>the category “%1” has %2; expected true, false or a score from 0 to 1</source>
        <translation>die Kategorie „%1“ hat %2; erwartet wurde true, false oder ein Wert von 0 bis 1</translation>
    </message>
    <message>
        <source>the tokens do not spell the text in “raw”</source>
        <translation>die Tokens ergeben nicht den Text in „raw“</translation>
    </message>
    <message>
        <source>expected a text and an object with its labels, in [ ]</source>
        <translation>erwartet wurden ein Text und ein Objekt mit seinen Labels, in [ ]</translation>
    </message>
    <message numerus="yes">
        <source>The spans of %Ln row(s) fit their words only if an emoji is counted otherwise than the tool does, and were read that way.</source>
        <translation>
            <numerusform>Die Textstellen von %Ln Zeile passen nur zu ihren Wörtern, wenn ein Emoji anders gezählt wird als im Tool, und wurden so gelesen.</numerusform>
            <numerusform>Die Textstellen von %Ln Zeilen passen nur zu ihren Wörtern, wenn ein Emoji anders gezählt wird als im Tool, und wurden so gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) had offsets that miss the words which they quote, and were moved to those words.</source>
        <translation>
            <numerusform>%Ln Textstelle hatte Offsets, die die zitierten Wörter verfehlen, und wurde auf diese Wörter verschoben.</numerusform>
            <numerusform>%Ln Textstellen hatten Offsets, die die zitierten Wörter verfehlen, und wurden auf diese Wörter verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>a span needs whole numbers as its start and end</source>
        <translation>eine Textstelle braucht ganze Zahlen als Anfang und Ende</translation>
    </message>
    <message>
        <source>the span %1–%2 covers “%3”, but the file says that it is “%4”</source>
        <translation>die Textstelle %1–%2 umfasst „%3“, laut Datei aber „%4“</translation>
    </message>
    <message>
        <source>the line lacks its label, or has not one tag for each word</source>
        <translation>der Zeile fehlt das Label, oder sie hat nicht genau ein Tag je Wort</translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end inside a token. The token was split there.</source>
        <translation>
            <numerusform>%Ln Textstelle beginnt oder endet in einem Token. Das Token wurde dort geteilt.</numerusform>
            <numerusform>%Ln Textstellen beginnen oder enden in einem Token. Das Token wurde dort geteilt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the folder are no part of its format, and were passed over.</source>
        <translation>
            <numerusform>%Ln Datei im Ordner gehört nicht zu seinem Format und wurde übergangen.</numerusform>
            <numerusform>%Ln Dateien im Ordner gehören nicht zu seinem Format und wurden übergangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>in the named encoding</source>
        <translation>in der genannten Kodierung</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Some usual ones are windows-1252, ISO-8859-2, Shift_JIS, GB18030 and UTF-16LE.</source>
        <translation>Es gibt keine Kodierung „%1“. Üblich sind etwa windows-1252, ISO-8859-2, Shift_JIS, GB18030 und UTF-16LE.</translation>
    </message>
    <message>
        <source>%1 is a folder. Name the files in it.</source>
        <translation>%1 ist ein Ordner. Nennen Sie die Dateien darin.</translation>
    </message>
    <message>
        <source>the gzip data is damaged or cut short</source>
        <translation>die gzip-Daten sind beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the document is larger than %1 GiB</source>
        <translation>das Dokument ist größer als %1 GiB</translation>
    </message>
    <message>
        <source>the line is longer than %1 MiB</source>
        <translation>die Zeile ist länger als %1 MiB</translation>
    </message>
    <message>
        <source>the bytes are not valid %1</source>
        <translation>die Bytes sind ungültig (%1)</translation>
    </message>
    <message>
        <source>the bytes are not UTF-8; save the file with that encoding, or name its own</source>
        <translation>die Bytes sind kein UTF-8; speichern Sie die Datei in dieser Kodierung oder nennen Sie die verwendete</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is not UTF-8 text</source>
        <translation>es gibt ein Nullbyte, also ist das kein UTF-8-Text</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 times its size. Unpack it yourself if it really is data.</source>
        <translation>%1 ist entpackt mehr als %2-mal so groß. Entpacken Sie die Datei selbst, wenn es wirklich Daten sind.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln parameter(s) that the bot filled have no offsets, and were left out.</source>
        <translation>
            <numerusform>%Ln vom Bot gefüllter Parameter hat keine Offsets und wurde ausgelassen.</numerusform>
            <numerusform>%Ln vom Bot gefüllte Parameter haben keine Offsets und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>in “textPayload”: %1</source>
        <translation>in „textPayload“: %1</translation>
    </message>
    <message>
        <source>Dialogflow log</source>
        <translation>Dialogflow-Log</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have a time that is no clear date, and are kept without it.</source>
        <translation>
            <numerusform>%Ln Eintrag hat eine Zeitangabe, die kein klares Datum ist, und wird ohne sie behalten.</numerusform>
            <numerusform>%Ln Einträge haben eine Zeitangabe, die kein klares Datum ist, und werden ohne sie behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>the log is neither JSON nor a table with a header</source>
        <translation>das Log ist weder JSON noch eine Tabelle mit Kopfzeile</translation>
    </message>
    <message>
        <source>Cannot mask by the pattern “%1”: %2.</source>
        <translation>Mit dem Muster „%1“ lässt sich nicht maskieren: %2.</translation>
    </message>
    <message>
        <source>expected a Rasa event, or a tracker with “events”</source>
        <translation>erwartet wurde ein Rasa-Ereignis oder ein Tracker mit „events“</translation>
    </message>
    <message>
        <source>in “data”: %1</source>
        <translation>in „data“: %1</translation>
    </message>
    <message>
        <source>Rasa tracker events</source>
        <translation>Rasa-Tracker-Ereignisse</translation>
    </message>
    <message>
        <source>no date shows whether the day or the month comes first in “%1”; add “(DD/MM)” or “(MM/DD)” to the name of that column, or write the dates as YYYY-MM-DD</source>
        <translation>kein Datum zeigt, ob in „%1“ Tag oder Monat zuerst steht; ergänzen Sie den Spaltennamen um „(DD/MM)“ oder „(MM/DD)“, oder schreiben Sie die Daten als YYYY-MM-DD</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) name a speaker who is not known as a user, and count as the bot&apos;s.</source>
        <translation>
            <numerusform>%Ln Zeile nennt einen Sprecher, der nicht als Nutzer bekannt ist, und wird dem Bot zugerechnet.</numerusform>
            <numerusform>%Ln Zeilen nennen einen Sprecher, der nicht als Nutzer bekannt ist, und werden dem Bot zugerechnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) have a time that is no date. It was kept as it is written.</source>
        <translation>
            <numerusform>%Ln Beitrag hat eine Zeitangabe, die kein Datum ist. Sie wurde unverändert behalten.</numerusform>
            <numerusform>%Ln Beiträge haben eine Zeitangabe, die kein Datum ist. Sie wurde unverändert behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln confidence(s) are not from 0 to 1. They were kept as they are written.</source>
        <translation>
            <numerusform>%Ln Konfidenz liegt nicht zwischen 0 und 1. Sie wurde unverändert behalten.</numerusform>
            <numerusform>%Ln Konfidenzen liegen nicht zwischen 0 und 1. Sie wurden unverändert behalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>the day and the month of “%1” are the other way round than in the rest of the table</source>
        <translation>Tag und Monat stehen in „%1“ andersherum als im Rest der Tabelle</translation>
    </message>
    <message>
        <source>found no header with a column of messages; name that column “text”</source>
        <translation>keine Kopfzeile mit einer Nachrichtenspalte gefunden; nennen Sie diese Spalte „text“</translation>
    </message>
    <message>
        <source>Chat transcript</source>
        <translation>Chatprotokoll</translation>
    </message>
    <message>
        <source>cannot tell the users from the bot; the speaker&apos;s column needs values such as “user” or “bot”</source>
        <translation>Nutzer und Bot sind nicht zu unterscheiden; die Sprecherspalte braucht Werte wie „user“ oder „bot“</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are button payloads or events, and were left out.</source>
        <translation>
            <numerusform>%Ln Beitrag ist eine Button-Payload oder ein Ereignis und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Beiträge sind Button-Payloads oder Ereignisse und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) are not a user&apos;s. They are kept only as context.</source>
        <translation>
            <numerusform>%Ln Nachricht stammt nicht von Nutzern. Sie bleibt nur als Kontext erhalten.</numerusform>
            <numerusform>%Ln Nachrichten stammen nicht von Nutzern. Sie bleiben nur als Kontext erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) that the bot guessed do not fit their text, and were left out.</source>
        <translation>
            <numerusform>%Ln vom Bot vermutete Textstelle passt nicht zu ihrem Text und wurde ausgelassen.</numerusform>
            <numerusform>%Ln vom Bot vermutete Textstellen passen nicht zu ihrem Text und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of the log are no user&apos;s turn, and were passed over.</source>
        <translation>
            <numerusform>%Ln Eintrag des Logs ist kein Nutzerbeitrag und wurde übergangen.</numerusform>
            <numerusform>%Ln Einträge des Logs sind keine Nutzerbeiträge und wurden übergangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) held other spans. The innermost were kept.</source>
        <translation>
            <numerusform>%Ln Textstelle enthielt andere Textstellen. Die innersten wurden behalten.</numerusform>
            <numerusform>%Ln Textstellen enthielten andere Textstellen. Die innersten wurden behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) overlapped an earlier one, which was kept.</source>
        <translation>
            <numerusform>%Ln Textstelle überlappte eine frühere, die behalten wurde.</numerusform>
            <numerusform>%Ln Textstellen überlappten eine frühere, die behalten wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln relation(s) between spans were left out.</source>
        <translation>
            <numerusform>%Ln Beziehung zwischen Textstellen wurde ausgelassen.</numerusform>
            <numerusform>%Ln Beziehungen zwischen Textstellen wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had several intents. The first is the label, and the others are metadata.</source>
        <translation>
            <numerusform>%Ln Zeile hatte mehrere Intents. Der erste ist das Label, die anderen sind Metadaten.</numerusform>
            <numerusform>%Ln Zeilen hatten mehrere Intents. Der erste ist das Label, die anderen sind Metadaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prediction(s) of a model were not taken as labels.</source>
        <translation>
            <numerusform>%Ln Vorhersage eines Modells wurde nicht als Label übernommen.</numerusform>
            <numerusform>%Ln Vorhersagen eines Modells wurden nicht als Label übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were rejected or ignored there, and were left out.</source>
        <translation>
            <numerusform>%Ln Zeile war dort abgelehnt oder ignoriert und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen waren dort abgelehnt oder ignoriert und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) had no text, and were left out.</source>
        <translation>
            <numerusform>%Ln Eintrag hatte keinen Text und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Einträge hatten keinen Text und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) or template(s) are no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln Muster oder Vorlage ist keine Äußerung und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Muster oder Vorlagen sind keine Äußerungen und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have no intent, which this format needs, and were left out.</source>
        <translation>
            <numerusform>%Ln Zeile hat keinen Intent, den dieses Format aber braucht, und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen haben keinen Intent, den dieses Format aber braucht, und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) were respelt, since the format forbids them or would mix them up.</source>
        <translation>
            <numerusform>%Ln Name wurde umgeschrieben, da das Format ihn verbietet oder verwechseln würde.</numerusform>
            <numerusform>%Ln Namen wurden umgeschrieben, da das Format sie verbietet oder verwechseln würde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the domain of %Ln row(s).</source>
        <translation>
            <numerusform>Das Format hat keinen Platz für die Domäne von %Ln Zeile.</numerusform>
            <numerusform>Das Format hat keinen Platz für die Domäne von %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the metadata of %Ln row(s).</source>
        <translation>
            <numerusform>Das Format hat keinen Platz für die Metadaten von %Ln Zeile.</numerusform>
            <numerusform>Das Format hat keinen Platz für die Metadaten von %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the role, group, value or other details of %Ln span(s).</source>
        <translation>
            <numerusform>Das Format hat keinen Platz für Rolle, Gruppe, Wert oder andere Details von %Ln Textstelle.</numerusform>
            <numerusform>Das Format hat keinen Platz für Rolle, Gruppe, Wert oder andere Details von %Ln Textstellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has looked for slots in %Ln row(s). The format shows them as having none.</source>
        <translation>
            <numerusform>In %Ln Zeile hat niemand nach Slots gesucht. Im Format erscheint sie ohne Slots.</numerusform>
            <numerusform>In %Ln Zeilen hat niemand nach Slots gesucht. Im Format erscheinen sie ohne Slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for %Ln list(s) of synonyms, patterns or values.</source>
        <translation>
            <numerusform>Das Format hat keinen Platz für %Ln Liste von Synonymen, Mustern oder Werten.</numerusform>
            <numerusform>Das Format hat keinen Platz für %Ln Listen von Synonymen, Mustern oder Werten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format cannot hold the line breaks or spacing of %Ln text(s). They have single spaces.</source>
        <translation>
            <numerusform>Das Format kann die Zeilenumbrüche oder Abstände von %Ln Text nicht abbilden. Er hat einfache Leerzeichen.</numerusform>
            <numerusform>Das Format kann die Zeilenumbrüche oder Abstände von %Ln Texten nicht abbilden. Sie haben einfache Leerzeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>the mark “[%1 : …]” is empty or never closed</source>
        <translation>die Markierung „[%1 : …]“ ist leer oder wird nie geschlossen</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s) the text differs from the one with the marks. That one was taken, and the other is metadata.</source>
        <translation>
            <numerusform>In %Ln Zeile weicht der Text von dem mit den Markierungen ab. Der markierte wurde übernommen, der andere gilt als Metadaten.</numerusform>
            <numerusform>In %Ln Zeilen weicht der Text von dem mit den Markierungen ab. Der markierte wurde übernommen, der andere gilt als Metadaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these rows has an intent, which that format needs.</source>
        <translation>Keine dieser Zeilen hat einen Intent, den dieses Format aber braucht.</translation>
    </message>
    <message>
        <source>That format has several files, so it cannot go to standard output.</source>
        <translation>Dieses Format hat mehrere Dateien und kann daher nicht auf die Standardausgabe gehen.</translation>
    </message>
    <message>
        <source>it is a file, and that format is a folder</source>
        <translation>es ist eine Datei, dieses Format aber ein Ordner</translation>
    </message>
    <message>
        <source>it holds “%1”, which is no part of this export. Choose a new folder</source>
        <translation>darin liegt „%1“, was nicht zu diesem Export gehört. Wählen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>the folder cannot be replaced</source>
        <translation>der Ordner lässt sich nicht ersetzen</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>An utterance on each line</source>
        <translation>Eine Äußerung pro Zeile</translation>
    </message>
    <message>
        <source>either of “%1” and “%2” could be the truth; name them “truth” and “predicted”</source>
        <translation>sowohl „%1“ als auch „%2“ könnte der wahre Wert sein; nennen Sie sie „truth“ und „predicted“</translation>
    </message>
    <message>
        <source>found no header with the columns “truth”, “predicted” and “confidence”</source>
        <translation>keine Kopfzeile mit den Spalten „truth“, „predicted“ und „confidence“ gefunden</translation>
    </message>
    <message>
        <source>there is no column “%1”; predictions need “truth”, “predicted” and “confidence”</source>
        <translation>es gibt keine Spalte „%1“; Vorhersagen brauchen „truth“, „predicted“ und „confidence“</translation>
    </message>
    <message>
        <source>Only one sheet of the workbook was read: %1.</source>
        <translation>Nur ein Blatt der Arbeitsmappe wurde gelesen: %1.</translation>
    </message>
    <message>
        <source>There are no predictions in %1.</source>
        <translation>In %1 gibt es keine Vorhersagen.</translation>
    </message>
    <message>
        <source>Also read %1, the other half of Rasa&apos;s results.</source>
        <translation>Auch %1 wurde gelesen, die andere Hälfte von Rasas Ergebnissen.</translation>
    </message>
    <message>
        <source>Every prediction in %1 is wrong. It may list only the errors, or name the intents in two ways.</source>
        <translation>Jede Vorhersage in %1 ist falsch. Vielleicht stehen dort nur die Fehler, oder die Intents sind auf zwei Arten benannt.</translation>
    </message>
    <message>
        <source>In %1, entities that overlap an earlier one were left out: %L2 in all.</source>
        <translation>In %1 wurden Entitäten ausgelassen, die eine frühere überlappen: insgesamt %L2.</translation>
    </message>
    <message>
        <source>The predictions cannot be used. Mend or remove the bad rows.</source>
        <translation>Die Vorhersagen sind nicht verwendbar. Korrigieren oder entfernen Sie die fehlerhaften Zeilen.</translation>
    </message>
    <message>
        <source>the row has neither “predicted” nor “confidence”</source>
        <translation>die Zeile hat weder „predicted“ noch „confidence“</translation>
    </message>
    <message>
        <source>“%1” must be a string or a number</source>
        <translation>„%1“ muss eine Zeichenkette oder Zahl sein</translation>
    </message>
    <message>
        <source>“%1” has neither “intent” nor “name”</source>
        <translation>„%1“ hat weder „intent“ noch „name“</translation>
    </message>
    <message>
        <source>item %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>the prediction has no confidence</source>
        <translation>die Vorhersage hat keine Konfidenz</translation>
    </message>
    <message>
        <source>the confidence “%1” is more than 1; a percentage needs its % sign</source>
        <translation>die Konfidenz „%1“ ist größer als 1; ein Prozentwert braucht sein %-Zeichen</translation>
    </message>
    <message>
        <source>the confidence “%1” is not a number from 0 to 1</source>
        <translation>die Konfidenz „%1“ ist keine Zahl von 0 bis 1</translation>
    </message>
    <message>
        <source>there are more than %L1 intents</source>
        <translation>es gibt mehr als %L1 Intents</translation>
    </message>
    <message>
        <source>there are more than %L1 predictions</source>
        <translation>es gibt mehr als %L1 Vorhersagen</translation>
    </message>
    <message>
        <source>The folder %1 has neither intent_errors.json nor intent_successes.json. Name a file of predictions, or write those with “rasa test nlu --successes”.</source>
        <translation>Der Ordner %1 hat weder intent_errors.json noch intent_successes.json. Nennen Sie eine Datei mit Vorhersagen oder erzeugen Sie jene mit „rasa test nlu --successes“.</translation>
    </message>
    <message>
        <source>Rasa&apos;s results in %1 hold only the wrong predictions, as they do by default. Run “rasa test nlu --successes” to get intent_successes.json too.</source>
        <translation>Rasas Ergebnisse in %1 enthalten, wie voreingestellt, nur die falschen Vorhersagen. Mit „rasa test nlu --successes“ erhalten Sie auch intent_successes.json.</translation>
    </message>
    <message>
        <source>Rasa&apos;s report in %1 counts %L2 rows, but the predictions there have %L3. A file may be missing, or left from another run.</source>
        <translation>Rasas Bericht in %1 zählt %L2 Zeilen, die Vorhersagen dort haben aber %L3. Vielleicht fehlt eine Datei oder stammt aus einem anderen Lauf.</translation>
    </message>
    <message>
        <source>Rasa&apos;s results in %1 hold no wrong prediction. Unless the model made none, intent_errors.json is missing.</source>
        <translation>Rasas Ergebnisse in %1 enthalten keine falsche Vorhersage. Sofern das Modell nicht fehlerfrei war, fehlt intent_errors.json.</translation>
    </message>
    <message>
        <source>the row has more than %L1 cells</source>
        <translation>die Zeile hat mehr als %L1 Zellen</translation>
    </message>
    <message>
        <source>a quoted cell is not closed properly</source>
        <translation>eine Zelle in Anführungszeichen ist nicht richtig geschlossen</translation>
    </message>
    <message>
        <source>found no header with a column for the worker and one for the answer</source>
        <translation>keine Kopfzeile mit je einer Spalte für Worker und Antwort gefunden</translation>
    </message>
    <message>
        <source>it is not clear which columns hold the answers</source>
        <translation>es ist unklar, welche Spalten die Antworten enthalten</translation>
    </message>
    <message>
        <source>it is not clear which column holds the worker</source>
        <translation>es ist unklar, welche Spalte den Worker enthält</translation>
    </message>
    <message>
        <source>the answer has no worker</source>
        <translation>die Antwort hat keinen Worker</translation>
    </message>
    <message>
        <source>%1; name one of: %2</source>
        <translation>%1; nennen Sie eine von: %2</translation>
    </message>
    <message>
        <source>one import can hold %L1 answers</source>
        <translation>ein Import fasst höchstens %L1 Antworten</translation>
    </message>
    <message>
        <source>the span %1 has no label</source>
        <translation>die Textstelle %1 hat kein Label</translation>
    </message>
    <message numerus="yes">
        <source>the span %1 is out of range: the text has %n character(s)</source>
        <translation>
            <numerusform>die Textstelle %1 liegt außerhalb: Der Text hat %n Zeichen</numerusform>
            <numerusform>die Textstelle %1 liegt außerhalb: Der Text hat %n Zeichen</numerusform>
        </translation>
    </message>
    <message>
        <source>the span %1 does not end after its start</source>
        <translation>die Textstelle %1 endet nicht nach ihrem Anfang</translation>
    </message>
    <message>
        <source>the spans %1 and %2 overlap</source>
        <translation>die Textstellen %1 und %2 überlappen sich</translation>
    </message>
    <message>
        <source>a name is longer than %1 characters</source>
        <translation>ein Name ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>a name holds a line break or another control character</source>
        <translation>ein Name enthält einen Zeilenumbruch oder ein anderes Steuerzeichen</translation>
    </message>
    <message>
        <source>Cannot use that name: %1.</source>
        <translation>Dieser Name ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>the text is longer than %L1 characters</source>
        <translation>der Text ist länger als %L1 Zeichen</translation>
    </message>
    <message>
        <source>the text holds the character U+0000</source>
        <translation>der Text enthält das Zeichen U+0000</translation>
    </message>
    <message>
        <source>the offset %1 is inside a character</source>
        <translation>der Offset %1 liegt innerhalb eines Zeichens</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s), but the header has %1</source>
        <translation>
            <numerusform>die Zeile hat %n Zelle, die Kopfzeile aber %1</numerusform>
            <numerusform>die Zeile hat %n Zellen, die Kopfzeile aber %1</numerusform>
        </translation>
    </message>
    <message>
        <source>found no header with a column of utterances; add a first row such as “text,intent”, or say which column is what, as in --column text=1 --column intent=2</source>
        <translation>keine Kopfzeile mit einer Spalte für Äußerungen gefunden; ergänzen Sie eine erste Zeile wie „text,intent“, oder ordnen Sie die Spalten zu, etwa mit --column text=1 --column intent=2</translation>
    </message>
    <message>
        <source>--column knows no “%1”, only text, domain, intent and slots, and in a transcript speaker, conversation, time, channel and confidence</source>
        <translation>--column kennt kein „%1“, nur text, domain, intent und slots, in einem Protokoll auch speaker, conversation, time, channel und confidence</translation>
    </message>
    <message>
        <source>no one column is “%1”; give --column a number from 1, or one of: %2</source>
        <translation>keine Spalte ist eindeutig „%1“; geben Sie --column eine Nummer ab 1 oder eine von: %2</translation>
    </message>
    <message>
        <source>the columns “%1” and “%2” could both be “%3”; give that name to the right one alone, or say which, as in --column %3=%4</source>
        <translation>die Spalten „%1“ und „%2“ könnten beide „%3“ sein; geben Sie nur der richtigen diesen Namen, oder wählen Sie eine, etwa mit --column %3=%4</translation>
    </message>
    <message>
        <source>the marks in “%1” are on other texts than those in “%2”; to do without them, add --column slots=</source>
        <translation>die Markierungen in „%1“ stehen in anderen Texten als denen in „%2“; um auf sie zu verzichten, ergänzen Sie --column slots=</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) have a column or key that may hold labels, and it stayed metadata. To read it as the intent, name it, as in --column intent=topic.</source>
        <translation>
            <numerusform>%Ln Datei hat eine Spalte oder einen Schlüssel mit möglichen Labels, die Metadaten blieben. Um sie als Intent zu lesen, geben Sie den Namen an, etwa mit --column intent=topic.</numerusform>
            <numerusform>%Ln Dateien haben eine Spalte oder einen Schlüssel mit möglichen Labels, die Metadaten blieben. Um sie als Intent zu lesen, geben Sie den Namen an, etwa mit --column intent=topic.</numerusform>
        </translation>
    </message>
    <message>
        <source>The metadata would need more than %L1 columns. Export JSON Lines instead.</source>
        <translation>Die Metadaten bräuchten mehr als %L1 Spalten. Exportieren Sie stattdessen JSON Lines.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other sheet(s) of the workbook were not read. Name one with --sheet.</source>
        <translation>
            <numerusform>%Ln weiteres Blatt der Arbeitsmappe wurde nicht gelesen. Nennen Sie eines mit --sheet.</numerusform>
            <numerusform>%Ln weitere Blätter der Arbeitsmappe wurden nicht gelesen. Nennen Sie eines mit --sheet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2, which Gleaner does not read. Save it as .xlsx or CSV.</source>
        <translation>%1 ist %2. Das liest Gleaner nicht. Speichern Sie die Datei als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>an OpenDocument spreadsheet</source>
        <translation>eine OpenDocument-Tabelle</translation>
    </message>
    <message>
        <source>a binary workbook</source>
        <translation>eine binäre Arbeitsmappe</translation>
    </message>
    <message>
        <source>an Excel 97–2003 workbook or one with a password</source>
        <translation>eine Arbeitsmappe von Excel 97–2003 oder eine mit Passwort</translation>
    </message>
    <message>
        <source>a workbook or an archive must be a file of its own, and not packed</source>
        <translation>eine Arbeitsmappe oder ein Archiv muss eine eigene, nicht gepackte Datei sein</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Its sheets are %3.</source>
        <translation>%1 hat kein Blatt „%2“. Die Blätter sind %3.</translation>
    </message>
    <message>
        <source>the columns “%1” and “%2” could both be “%3”; give that name to the right one alone</source>
        <translation>die Spalten „%1“ und „%2“ könnten beide „%3“ sein; geben Sie nur der richtigen diesen Namen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln closing row(s) of totals are no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln abschließende Summenzeile ist keine Äußerung und wurde ausgelassen.</numerusform>
            <numerusform>%Ln abschließende Summenzeilen sind keine Äußerungen und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) showed no header, so the first row was read as data. If it is a header, give --column its names.</source>
        <translation>
            <numerusform>%Ln Tabelle hatte keine erkennbare Kopfzeile, daher wurde die erste Zeile als Daten gelesen. Ist sie eine Kopfzeile, geben Sie ihre Namen mit --column an.</numerusform>
            <numerusform>%Ln Tabellen hatten keine erkennbare Kopfzeile, daher wurde die erste Zeile als Daten gelesen. Ist sie eine Kopfzeile, geben Sie ihre Namen mit --column an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have [slot : value] marks, which stayed text. To read them, name that column with --column slots=.</source>
        <translation>
            <numerusform>%Ln Text hat offenbar Markierungen der Form [slot : value], die Text blieben. Um sie zu lesen, nennen Sie die Spalte mit --column slots=.</numerusform>
            <numerusform>%Ln Texte haben offenbar Markierungen der Form [slot : value], die Text blieben. Um sie zu lesen, nennen Sie die Spalte mit --column slots=.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have Rasa&apos;s [value](slot) marks, which stayed text. In a table, write [slot : value].</source>
        <translation>
            <numerusform>%Ln Text hat offenbar Rasa-Markierungen der Form [value](slot), die Text blieben. Schreiben Sie in einer Tabelle [slot : value].</numerusform>
            <numerusform>%Ln Texte haben offenbar Rasa-Markierungen der Form [value](slot), die Text blieben. Schreiben Sie in einer Tabelle [slot : value].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have a spreadsheet&apos;s error, such as #NAME?, as their text or label. It was read as it stands.</source>
        <translation>
            <numerusform>%Ln Zeile hat einen Tabellenfehler wie #NAME? als Text oder Label. Er wurde unverändert gelesen.</numerusform>
            <numerusform>%Ln Zeilen haben einen Tabellenfehler wie #NAME? als Text oder Label. Er wurde unverändert gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comma-separated table</source>
        <translation>Kommagetrennte Tabelle</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>Tabulatorgetrennte Tabelle</translation>
    </message>
    <message>
        <source>this is a table from Label Studio, whose answers Gleaner reads only from its JSON export; export the project as JSON, or use --format to read this as a plain table</source>
        <translation>dies ist eine Tabelle aus Label Studio, dessen Antworten Gleaner nur aus dem JSON-Export liest; exportieren Sie das Projekt als JSON, oder lesen Sie dies mit --format als einfache Tabelle</translation>
    </message>
    <message>
        <source>there is no column “%1”; votes need “item”, “worker” and “label”</source>
        <translation>es gibt keine Spalte „%1“; Stimmen brauchen „item“, „worker“ und „label“</translation>
    </message>
    <message>
        <source>the vote has no item</source>
        <translation>der Stimme fehlt „item“</translation>
    </message>
    <message>
        <source>the vote has no worker</source>
        <translation>der Stimme fehlt „worker“</translation>
    </message>
    <message>
        <source>found no header with the columns “item”, “worker” and “label”</source>
        <translation>keine Kopfzeile mit den Spalten „item“, „worker“ und „label“ gefunden</translation>
    </message>
    <message>
        <source>No votes were counted. Mend or remove the bad rows.</source>
        <translation>Es wurden keine Stimmen gezählt. Korrigieren oder entfernen Sie die fehlerhaften Zeilen.</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be one of these: %3</source>
        <translation>„%1“ ist „%2“, muss aber eines von diesen sein: %3</translation>
    </message>
    <message>
        <source>Row %L1 has a cell of more than the 32,767 characters that Excel allows. Export CSV or JSON Lines instead.</source>
        <translation>Zeile %L1 hat eine Zelle mit mehr als den 32.767 Zeichen, die Excel erlaubt. Exportieren Sie stattdessen CSV oder JSON Lines.</translation>
    </message>
    <message>
        <source>the temporary folder is full or cannot be written</source>
        <translation>der temporäre Ordner ist voll oder nicht beschreibbar</translation>
    </message>
    <message>
        <source>a workbook is packed already, so leave out “.gz”</source>
        <translation>eine Arbeitsmappe ist schon gepackt, lassen Sie „.gz“ weg</translation>
    </message>
    <message>
        <source>A sheet holds %L1 rows below its header, and there are %L2. Export CSV or JSON Lines instead.</source>
        <translation>Ein Blatt fasst %L1 Zeilen unter der Kopfzeile, es sind aber %L2. Exportieren Sie stattdessen CSV oder JSON Lines.</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>the row after row %1 is out of place.</source>
        <translation>die Zeile nach Zeile %1 steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>row %1 is longer than %2 MiB.</source>
        <translation>Zeile %1 ist länger als %2 MiB.</translation>
    </message>
    <message>
        <source>%1 has more than %L2 sheets.</source>
        <translation>%1 hat mehr als %L2 Blätter.</translation>
    </message>
    <message>
        <source>%1 has no sheet with cells.</source>
        <translation>%1 hat kein Blatt mit Zellen.</translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>the text of a cell is missing.</source>
        <translation>der Text einer Zelle fehlt.</translation>
    </message>
    <message>
        <source>%1 has more than %2 GiB of text.</source>
        <translation>%1 hat mehr als %2 GiB Text.</translation>
    </message>
    <message>
        <source>no spreadsheet writes such XML.</source>
        <translation>keine Tabellenkalkulation schreibt solches XML.</translation>
    </message>
    <message>
        <source>a cell is longer than %1 MiB.</source>
        <translation>eine Zelle ist länger als %1 MiB.</translation>
    </message>
    <message>
        <source>the YAML has more than %L1 TAG directives</source>
        <translation>das YAML hat mehr als %L1 TAG-Direktiven</translation>
    </message>
    <message>
        <source>broken YAML: %1</source>
        <translation>fehlerhaftes YAML: %1</translation>
    </message>
    <message>
        <source>broken YAML: %1, in what begins on line %2</source>
        <translation>fehlerhaftes YAML: %1, im Teil ab Zeile %2</translation>
    </message>
    <message>
        <source>the YAML is nested more than %1 deep</source>
        <translation>das YAML ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>the alias “*%1” has no finished anchor before it</source>
        <translation>vor dem Alias „*%1“ steht kein abgeschlossener Anker</translation>
    </message>
    <message>
        <source>aliases repeat more than %1 MiB</source>
        <translation>Aliase wiederholen mehr als %1 MiB</translation>
    </message>
    <message>
        <source>a second YAML document begins here; put it in a file of its own</source>
        <translation>hier beginnt ein zweites YAML-Dokument; legen Sie es in eine eigene Datei</translation>
    </message>
    <message>
        <source>it cannot be opened as a zip archive</source>
        <translation>die Datei lässt sich nicht als Zip-Archiv öffnen</translation>
    </message>
    <message>
        <source>The published model is damaged, or of another version of Gleaner.</source>
        <translation>Das veröffentlichte Modell ist beschädigt oder stammt aus einer anderen Version von Gleaner.</translation>
    </message>
    <message>
        <source>Cannot write to the cache folder %1.</source>
        <translation>In den Cache-Ordner %1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Indexing the pool</source>
        <translation>Pool wird indiziert</translation>
    </message>
    <message>
        <source>The cache in %1 changed while it was being built. Try again.</source>
        <translation>Der Cache in %1 hat sich während des Aufbaus geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot create the cache folder %1.</source>
        <translation>Der Cache-Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Cannot write the cache file %1: %2</source>
        <translation>Die Cache-Datei %1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>One import can hold about four billion words. Split the input into several.</source>
        <translation>Ein Import fasst etwa vier Milliarden Wörter. Teilen Sie die Eingabe auf.</translation>
    </message>
    <message>
        <source>Publishing the model</source>
        <translation>Modell wird veröffentlicht</translation>
    </message>
    <message>
        <source>%1 is a file, where each window trains its own model.</source>
        <translation>%1 ist eine Datei; dort trainiert jedes Fenster sein eigenes Modell.</translation>
    </message>
    <message>
        <source>Training the model</source>
        <translation>Modell wird trainiert</translation>
    </message>
    <message>
        <source>Counting votes</source>
        <translation>Stimmen werden gezählt</translation>
    </message>
    <message>
        <source>Cannot save this: %1.</source>
        <translation>Das lässt sich nicht speichern: %1.</translation>
    </message>
    <message>
        <source>A label needs a domain, and an intent or a span.</source>
        <translation>Ein Label braucht eine Domäne sowie einen Intent oder eine Textstelle.</translation>
    </message>
    <message>
        <source>“%1” has answered this row meanwhile. It is now %2.</source>
        <translation>„%1“ hat diese Zeile inzwischen beantwortet. Sie ist jetzt %2.</translation>
    </message>
    <message>
        <source>This row is deleted. Restore it on the data page first.</source>
        <translation>Diese Zeile ist gelöscht. Stellen Sie sie zuerst auf der Datenseite wieder her.</translation>
    </message>
    <message>
        <source>“%1” has seen the answers on the review page, and can decide the row there</source>
        <translation>„%1“ hat die Antworten in der Durchsicht gesehen und kann die Zeile dort entscheiden</translation>
    </message>
    <message>
        <source>“%1” has judged another&apos;s label of this row</source>
        <translation>„%1“ hat ein fremdes Label dieser Zeile beurteilt</translation>
    </message>
    <message>
        <source>“%1” has read the inbox since this row got its label, so their answer is final</source>
        <translation>„%1“ hat den Eingang gelesen, seit diese Zeile ihr Label hat, daher ist die Antwort endgültig</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>It reads like the requests that are unsupported.</source>
        <translation>Sie liest sich wie die nicht unterstützten Anfragen.</translation>
    </message>
    <message>
        <source>Going by the other rows, it is %1 and not %2.</source>
        <translation>Nach den anderen Zeilen zu urteilen, ist es %1 und nicht %2.</translation>
    </message>
    <message>
        <source>“%1” looks like %2 and not %3.</source>
        <translation>„%1“ sieht nach %2 aus, nicht nach %3.</translation>
    </message>
    <message>
        <source>The span of %1 looks like “%2” and not “%3”.</source>
        <translation>Die Textstelle für %1 ist wohl „%2“ und nicht „%3“.</translation>
    </message>
    <message>
        <source>“%1” looks like %2, and has no span.</source>
        <translation>„%1“ sieht nach %2 aus, ist aber nicht getaggt.</translation>
    </message>
    <message>
        <source>“%1” is tagged as %2, and looks like no slot.</source>
        <translation>„%1“ ist als %2 getaggt, sieht aber nach keinem Slot aus.</translation>
    </message>
    <message>
        <source>The same text is also among the negatives.</source>
        <translation>Derselbe Text steht auch bei den Negativen.</translation>
    </message>
    <message numerus="yes">
        <source>The same text has the proposed label in %Ln other row(s).</source>
        <translation>
            <numerusform>Derselbe Text hat in %Ln anderen Zeile das vorgeschlagene Label.</numerusform>
            <numerusform>Derselbe Text hat in %Ln anderen Zeilen das vorgeschlagene Label.</numerusform>
        </translation>
    </message>
    <message>
        <source>This phrase is tagged differently elsewhere</source>
        <translation>Diese Phrase ist anderswo anders getaggt</translation>
    </message>
    <message>
        <source>The intent may be wrong</source>
        <translation>Der Intent könnte falsch sein</translation>
    </message>
    <message>
        <source>A span may have the wrong slot</source>
        <translation>Eine Textstelle könnte den falschen Slot haben</translation>
    </message>
    <message>
        <source>A span may be too long or too short</source>
        <translation>Eine Textstelle könnte zu lang oder zu kurz sein</translation>
    </message>
    <message>
        <source>A span may be missing</source>
        <translation>Eine Textstelle könnte fehlen</translation>
    </message>
    <message>
        <source>A span may be needless</source>
        <translation>Eine Textstelle könnte überflüssig sein</translation>
    </message>
    <message>
        <source>The same text has another label</source>
        <translation>Derselbe Text hat ein anderes Label</translation>
    </message>
    <message>
        <source>The domain’s other rows with “%1” are %2 to %3 for the fix.</source>
        <translation>Die anderen Zeilen der Domäne mit „%1“ sprechen %2 zu %3 für die Korrektur.</translation>
    </message>
    <message>
        <source>This row has been changed since the audit, so it stays as it is now.</source>
        <translation>Diese Zeile wurde seit der Prüfung geändert und bleibt daher, wie sie jetzt ist.</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>There are no labels to audit. Import or tag some first.</source>
        <translation>Es gibt keine Labels zu prüfen. Importieren oder taggen Sie zuerst welche.</translation>
    </message>
    <message>
        <source>Cannot remove the backup %1: %2</source>
        <translation>Die Sicherung %1 lässt sich nicht entfernen: %2</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>Anlass</translation>
    </message>
    <message>
        <source>Changes so far</source>
        <translation>Änderungen bisher</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>before a new format</source>
        <translation>vor neuem Format</translation>
    </message>
    <message>
        <source>during work</source>
        <translation>während der Arbeit</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>%1 is of an earlier version, and is brought up to date only after a backup. %2</source>
        <translation>%1 stammt aus einer früheren Version und wird erst nach einer Sicherung aktualisiert. %2</translation>
    </message>
    <message>
        <source>The backup is restored as %1.</source>
        <translation>Die Sicherung ist als %1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>The pool could not be taken from the project. %1</source>
        <translation>Der Pool ließ sich nicht aus dem Projekt übernehmen. %1</translation>
    </message>
    <message>
        <source>It lacks rows of these files, so import them again: %1.</source>
        <translation>Es fehlen Zeilen dieser Dateien, importieren Sie sie daher erneut: %1.</translation>
    </message>
    <message>
        <source>A backup is restored to a file. You can then move that to a server.</source>
        <translation>Eine Sicherung wird als Datei wiederhergestellt. Diese können Sie dann auf einen Server verschieben.</translation>
    </message>
    <message>
        <source>There is no backup %1.</source>
        <translation>Es gibt keine Sicherung %1.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>There is nothing to send: %1.</source>
        <translation>Es gibt nichts zu senden: %1.</translation>
    </message>
    <message>
        <source>Batch %1 has nothing left for “%2”.</source>
        <translation>Stapel %1 hat nichts mehr für „%2“.</translation>
    </message>
    <message>
        <source>%1 is not a batch that was sent from this project.</source>
        <translation>%1 ist kein Stapel, der aus diesem Projekt gesendet wurde.</translation>
    </message>
    <message>
        <source>%1 is the name of a project, which has no other format.</source>
        <translation>%1 ist der Name eines Projekts, und das hat kein anderes Format.</translation>
    </message>
    <message>
        <source>A batch goes out as a project, as rows, as a table, or to Label Studio, doccano or Prodigy.</source>
        <translation>Ein Stapel wird als Projekt, als Zeilen, als Tabelle oder an Label Studio, doccano oder Prodigy gesendet.</translation>
    </message>
    <message>
        <source>The batch has labels to judge, and doccano has no place for a vote. Choose another format.</source>
        <translation>Der Stapel hat Labels zu beurteilen, und doccano hat keinen Platz für eine Stimme. Wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>%1 already exists, and may hold someone&apos;s work. Choose another name.</source>
        <translation>%1 existiert bereits und könnte jemandes Arbeit enthalten. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Writing the batch</source>
        <translation>Stapel wird geschrieben</translation>
    </message>
    <message>
        <source>There is no bot %1.</source>
        <translation>Es gibt keinen Bot %1.</translation>
    </message>
    <message>
        <source>The bot&apos;s rows were changed while this import ran. Try again.</source>
        <translation>Die Zeilen des Bots wurden während dieses Imports geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>To be a later state of bot %1, the import must be one bot&apos;s file or folder, for training.</source>
        <translation>Als neuer Stand von Bot %1 muss der Import die Datei oder der Ordner eines einzelnen Bots sein, fürs Training.</translation>
    </message>
    <message>
        <source>Relabelled “%1” from %2 to %3.</source>
        <translation>„%1“ von %2 zu %3 umgelabelt.</translation>
    </message>
    <message>
        <source>Added “%1” as %2.</source>
        <translation>„%1“ als %2 hinzugefügt.</translation>
    </message>
    <message>
        <source>Removed “%1” from %2.</source>
        <translation>„%1“ aus %2 entfernt.</translation>
    </message>
    <message>
        <source>Checking the file</source>
        <translation>Datei wird überprüft</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>Die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>Rows of the table “%1” refer to rows that “%2” lacks: %3.</source>
        <translation>Zeilen der Tabelle „%1“ verweisen auf Zeilen, die in „%2“ fehlen: %3.</translation>
    </message>
    <message>
        <source>The pool rows of import %1 should be %2, and are %3.</source>
        <translation>Import %1 sollte %2 Poolzeilen haben, hat aber %3.</translation>
    </message>
    <message>
        <source>Checking the labels</source>
        <translation>Labels werden überprüft</translation>
    </message>
    <message>
        <source>Rows whose label or state does not follow from their history: %1. The first is “%2”.</source>
        <translation>Zeilen, deren Label oder Status nicht aus ihrem Verlauf folgt: %1. Die erste ist „%2“.</translation>
    </message>
    <message>
        <source>unsupported</source>
        <translation>nicht unterstützt</translation>
    </message>
    <message>
        <source>junk</source>
        <translation>Müll</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>without a label</source>
        <translation>ohne Label</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing was saved. To replace that, do it once more.</source>
        <translation>Nichts wurde gespeichert. Um das zu ersetzen, wiederholen Sie den Vorgang.</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation>„%1“ ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>“%1” is a preset, and stays as it is.</source>
        <translation>„%1“ ist eine Voreinstellung und bleibt unverändert.</translation>
    </message>
    <message>
        <source>There is no cost model “%1”. These there are: %2.</source>
        <translation>Es gibt kein Kostenmodell „%1“. Es gibt diese: %2.</translation>
    </message>
    <message>
        <source>the presets</source>
        <translation>die Voreinstellungen</translation>
    </message>
    <message>
        <source>A cost model needs a name.</source>
        <translation>Ein Kostenmodell braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another job is called “%1”.</source>
        <translation>Ein anderer Job heißt „%1“.</translation>
    </message>
    <message>
        <source>The job has not been started.</source>
        <translation>Der Job wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>They did all their tasks.</source>
        <translation>Die Person hat alle Aufgaben erledigt.</translation>
    </message>
    <message>
        <source>They chose to stop.</source>
        <translation>Die Person hat selbst aufgehört.</translation>
    </message>
    <message>
        <source>There was no work left for them.</source>
        <translation>Für die Person gab es keine Arbeit mehr.</translation>
    </message>
    <message>
        <source>They did not qualify.</source>
        <translation>Die Person hat sich nicht qualifiziert.</translation>
    </message>
    <message>
        <source>They failed the hidden checks, or were set aside.</source>
        <translation>Die Person hat die verdeckten Kontrollen nicht bestanden oder wurde ausgeklammert.</translation>
    </message>
    <message>
        <source>The project has no crowd job yet.</source>
        <translation>Das Projekt hat noch keinen Crowd-Job.</translation>
    </message>
    <message>
        <source>There is no job “%1”. The jobs are: %2.</source>
        <translation>Es gibt keinen Job „%1“. Die Jobs sind: %2.</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>The job is running. Pause it to change it.</source>
        <translation>Der Job läuft. Pausieren Sie ihn, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Someone else has changed this job meanwhile.</source>
        <translation>Jemand hat diesen Job inzwischen geändert.</translation>
    </message>
    <message>
        <source>The job has been started for “%1”, so its domain stays. Rename that in the schema, or make another job.</source>
        <translation>Der Job wurde für „%1“ gestartet, daher bleibt seine Domäne. Benennen Sie sie im Schema um oder legen Sie einen anderen Job an.</translation>
    </message>
    <message>
        <source>The job has been started, so it stays as the record of its workers. You can close it.</source>
        <translation>Der Job wurde gestartet und bleibt daher als Nachweis für seine Worker. Sie können ihn schließen.</translation>
    </message>
    <message>
        <source>Invite from 1 to %L1 workers at once.</source>
        <translation>Laden Sie 1 bis %L1 Worker auf einmal ein.</translation>
    </message>
    <message>
        <source>The job has no worker “%1”.</source>
        <translation>Der Job hat keinen Worker „%1“.</translation>
    </message>
    <message>
        <source>The job never gave the code “%1”.</source>
        <translation>Der Job hat den Code „%1“ nie ausgegeben.</translation>
    </message>
    <message numerus="yes">
        <source>It stands for %Ln answer(s) of “%1”.</source>
        <translation>
            <numerusform>Er steht für %Ln Antwort von „%1“.</numerusform>
            <numerusform>Er steht für %Ln Antworten von „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Pilotlauf</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Generating synthetic utterances</source>
        <translation>Synthetische Äußerungen werden erzeugt</translation>
    </message>
    <message>
        <source>Name an intent and its domain.</source>
        <translation>Nennen Sie einen Intent und seine Domäne.</translation>
    </message>
    <message>
        <source>The rows of this cluster have been taken or removed meanwhile. Search again.</source>
        <translation>Die Zeilen dieses Clusters wurden inzwischen vergeben oder entfernt. Suchen Sie erneut.</translation>
    </message>
    <message>
        <source>No open utterance is within these limits.</source>
        <translation>Keine offene Äußerung liegt in diesen Grenzen.</translation>
    </message>
    <message>
        <source>The pool has no open utterances to search. Import some first.</source>
        <translation>Der Pool hat keine offenen Äußerungen zum Durchsuchen. Importieren Sie zuerst welche.</translation>
    </message>
    <message numerus="yes">
        <source>No cluster among the %Ln unlabelled utterance(s) stands apart from the known intents.</source>
        <translation>
            <numerusform>Bei %Ln ungelabelter Äußerung hebt sich kein Cluster von den bekannten Intents ab.</numerusform>
            <numerusform>Bei %Ln ungelabelten Äußerungen hebt sich kein Cluster von den bekannten Intents ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched a sample of %L1 from %Ln unlabelled utterance(s). Sizes are estimates for them all.</source>
        <translation>
            <numerusform>Stichprobe von %L1 aus %Ln ungelabelter Äußerung durchsucht. Die Größen sind auf alle hochgerechnet.</numerusform>
            <numerusform>Stichprobe von %L1 aus %Ln ungelabelten Äußerungen durchsucht. Die Größen sind auf alle hochgerechnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched %Ln unlabelled utterance(s).</source>
        <translation>
            <numerusform>%Ln ungelabelte Äußerung durchsucht.</numerusform>
            <numerusform>%Ln ungelabelte Äußerungen durchsucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no domain “%1”.</source>
        <translation>Es gibt keine Domäne „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The grammar adds %n name(s) to the schema.</source>
        <translation>
            <numerusform>Die Grammatik fügt dem Schema %n Namen hinzu.</numerusform>
            <numerusform>Die Grammatik fügt dem Schema %n Namen hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no built-in lists for the language “%1”, so these need your own: %2.</source>
        <translation>Für die Sprache „%1“ gibt es keine eingebauten Listen, daher brauchen diese Ihre eigenen: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n Slot</numerusform>
            <numerusform>%n Slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln value(s) for %2.</source>
        <translation>
            <numerusform>%1 hat %Ln Wert für %2.</numerusform>
            <numerusform>%1 hat %Ln Werte für %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Values are not replaced, so lists fill only a grammar&apos;s slots that have no rule.</source>
        <translation>Werte werden nicht ersetzt, daher füllen Listen nur die Slots einer Grammatik, die keine Regel haben.</translation>
    </message>
    <message>
        <source>Labels or names have changed since the preview. Preview again.</source>
        <translation>Labels oder Namen haben sich seit der Vorschau geändert. Erneuern Sie die Vorschau.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erzeugt durch</translation>
    </message>
    <message>
        <source>One enrichment makes from 1 to %L1 rows.</source>
        <translation>Eine Anreicherung erzeugt 1 bis %L1 Zeilen.</translation>
    </message>
    <message>
        <source>There are no training rows to start from. Import or tag some, or expand a grammar.</source>
        <translation>Es gibt keine Trainingszeilen als Grundlage. Importieren oder taggen Sie welche, oder verwenden Sie eine Grammatik.</translation>
    </message>
    <message>
        <source>These settings make no row that the project does not have.</source>
        <translation>Diese Einstellungen erzeugen keine Zeile, die das Projekt nicht schon hat.</translation>
    </message>
    <message numerus="yes">
        <source>These settings give only %Ln new row(s).</source>
        <translation>
            <numerusform>Diese Einstellungen ergeben nur %Ln neue Zeile.</numerusform>
            <numerusform>Diese Einstellungen ergeben nur %Ln neue Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Texts have been purged since the preview. Preview again.</source>
        <translation>Seit der Vorschau wurden Texte getilgt. Erneuern Sie die Vorschau.</translation>
    </message>
    <message>
        <source>Enrichment</source>
        <translation>Anreicherung</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Rows made</source>
        <translation>Erzeugte Zeilen</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>There is no enrichment %1.</source>
        <translation>Es gibt keine Anreicherung %1.</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>No row to measure on has an intent or a slot.</source>
        <translation>Keine der Zeilen zum Messen hat einen Intent oder Slot.</translation>
    </message>
    <message>
        <source>With these rows the slot error rate goes from %1 to %2, which may be chance.</source>
        <translation>Mit diesen Zeilen geht die Slot-Fehlerrate von %1 auf %2, was Zufall sein kann.</translation>
    </message>
    <message>
        <source>These rows help: the slot error rate falls from %1 to %2.</source>
        <translation>Diese Zeilen helfen: Die Slot-Fehlerrate sinkt von %1 auf %2.</translation>
    </message>
    <message>
        <source>These rows do harm: the slot error rate rises from %1 to %2.</source>
        <translation>Diese Zeilen schaden: Die Slot-Fehlerrate steigt von %1 auf %2.</translation>
    </message>
    <message>
        <source>Out-of-scope rows that the model takes in go from %1 to %2.</source>
        <translation>Die themenfremden Zeilen, die das Modell annimmt, gehen von %1 auf %2.</translation>
    </message>
    <message>
        <source>There are no test rows, so this is cross-validated: each label is predicted without the rows that were made from it.</source>
        <translation>Es gibt keine Testzeilen, daher wird kreuzvalidiert: Jedes Label wird ohne die daraus erzeugten Zeilen vorhergesagt.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>SER before</source>
        <translation>SER vorher</translation>
    </message>
    <message>
        <source>SER after</source>
        <translation>SER nachher</translation>
    </message>
    <message>
        <source>ΔSER</source>
        <translation>ΔSER</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1 exists, and is not an unchanged export of this project.</source>
        <translation>%1 existiert und ist kein unveränderter Export dieses Projekts.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of a fallback intent go with the training rows only into a bot. Export the negatives for them.</source>
        <translation>
            <numerusform>%Ln Zeile eines Fallback-Intents geht nur bei einem Bot mit den Trainingszeilen hinaus. Exportieren Sie dafür die Negative.</numerusform>
            <numerusform>%Ln Zeilen eines Fallback-Intents gehen nur bei einem Bot mit den Trainingszeilen hinaus. Exportieren Sie dafür die Negative.</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>A snapshot holds only the training data.</source>
        <translation>Ein Snapshot enthält nur die Trainingsdaten.</translation>
    </message>
    <message>
        <source>A bot takes accepted labels only. Export people&apos;s work as rows, as a table or to a labelling tool.</source>
        <translation>Ein Bot nimmt nur angenommene Labels. Exportieren Sie die Arbeit von Personen als Zeilen, als Tabelle oder in ein Labeling-Tool.</translation>
    </message>
    <message>
        <source>Left out %L1 as pending and %L2 as disputed.</source>
        <translation>Ausgelassen: %L1 als ausstehend und %L2 als strittig.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln went out without slots, since those are disputed.</source>
        <translation>
            <numerusform>%Ln wurde ohne Slots exportiert, da diese strittig sind.</numerusform>
            <numerusform>%Ln wurden ohne Slots exportiert, da diese strittig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of these, %L1 are test rows too. For a model that you will measure, export the untested training data.</source>
        <translation>Davon auch Testzeilen: %L1. Exportieren Sie für ein Modell, das Sie messen wollen, die Trainingsdaten ohne Testtexte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went out under the bot&apos;s intent for what is out of scope.</source>
        <translation>
            <numerusform>%Ln Negativ wurde unter dem Intent des Bots für Themenfremdes exportiert.</numerusform>
            <numerusform>%Ln Negative wurden unter dem Intent des Bots für Themenfremdes exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have been purged since the snapshot was made.</source>
        <translation>
            <numerusform>%Ln Zeile wurde seit dem Snapshot getilgt.</numerusform>
            <numerusform>%Ln Zeilen wurden seit dem Snapshot getilgt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No prediction can be judged: each needs its true intent, in a column “truth” or as a test row of a project.</source>
        <translation>Keine Vorhersage lässt sich bewerten: Jede braucht ihren wahren Intent, in einer Spalte „truth“ oder als Testzeile eines Projekts.</translation>
    </message>
    <message>
        <source>Predictions left out for lack of a true label: %L1.</source>
        <translation>Mangels wahrem Label ausgelassene Vorhersagen: %L1.</translation>
    </message>
    <message>
        <source>, …</source>
        <translation>, …</translation>
    </message>
    <message>
        <source>Predicted but never true, so always wrong unless the name is a slip: %1.</source>
        <translation>Vorhergesagt, aber nie wahr, also immer falsch, sofern der Name kein Versehen ist: %1.</translation>
    </message>
    <message>
        <source>The predictions cover %L1 of the %L2 rows in the sample of the traffic, too few to weight back.</source>
        <translation>Die Vorhersagen decken %L1 der %L2 Zeilen der Traffic-Stichprobe ab, zu wenige zum Zurückgewichten.</translation>
    </message>
    <message>
        <source>Import %2 left out the rows that import %1 had brought, and would lose them. Undo import %2 first, and then import its files again.</source>
        <translation>Import %2 hat die Zeilen aus Import %1 ausgelassen und würde sie verlieren. Machen Sie zuerst Import %2 rückgängig und importieren Sie seine Dateien dann erneut.</translation>
    </message>
    <message>
        <source>Import %2 left out the rows that import %1 had brought, which is undone. Redo import %1 first, or import the files again.</source>
        <translation>Import %2 hat die Zeilen aus Import %1 ausgelassen, der rückgängig gemacht ist. Wiederholen Sie zuerst Import %1 oder importieren Sie die Dateien erneut.</translation>
    </message>
    <message>
        <source>Import %1 has brought the same rows, and they would count twice. Undo import %1 first, or import the files again.</source>
        <translation>Import %1 hat dieselben Zeilen gebracht, und sie würden doppelt zählen. Machen Sie zuerst Import %1 rückgängig oder importieren Sie die Dateien erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in another language, and were left out.</source>
        <translation>
            <numerusform>%Ln Zeile ist in einer anderen Sprache und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen sind in einer anderen Sprache und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to another part of their corpus, and were left out.</source>
        <translation>
            <numerusform>%Ln Zeile gehört zu einem anderen Teil ihres Korpus und wurde ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen gehören zu einem anderen Teil ihres Korpus und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) that their file marks for testing are training rows here. To keep them apart, import each split on its own.</source>
        <translation>
            <numerusform>%Ln Zeile, die ihre Datei zum Testen vorsieht, ist hier eine Trainingszeile. Um sie getrennt zu halten, importieren Sie jeden Split einzeln.</numerusform>
            <numerusform>%Ln Zeilen, die ihre Datei zum Testen vorsieht, sind hier Trainingszeilen. Um sie getrennt zu halten, importieren Sie jeden Split einzeln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln further answer(s) to a task have no label or cannot count in this role, and were left out.</source>
        <translation>
            <numerusform>%Ln weitere Antwort zu einer Aufgabe hat kein Label oder kann in dieser Rolle nicht zählen und wurde ausgelassen.</numerusform>
            <numerusform>%Ln weitere Antworten zu einer Aufgabe haben kein Label oder können in dieser Rolle nicht zählen und wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is a log, so its labels may be a bot&apos;s predictions; say that it is for the pool</source>
        <translation>dies ist ein Log, seine Labels können also Vorhersagen eines Bots sein; geben Sie an, dass es für den Pool ist</translation>
    </message>
    <message>
        <source>the row has “%1”, so its labels may be a bot&apos;s predictions; say whether these rows are for the pool or for training</source>
        <translation>die Zeile hat „%1“, ihre Labels können also Vorhersagen eines Bots sein; geben Sie an, ob diese Zeilen für den Pool oder fürs Training sind</translation>
    </message>
    <message>
        <source>one import can hold %L1 rows</source>
        <translation>ein Import fasst höchstens %L1 Zeilen</translation>
    </message>
    <message>
        <source>the row is one person&apos;s work, and no trusted label</source>
        <translation>die Zeile ist die Arbeit einer Person und kein gesichertes Label</translation>
    </message>
    <message>
        <source>the row was generated by enrichment, so it cannot test</source>
        <translation>die Zeile wurde durch Anreicherung erzeugt und taugt daher nicht zum Testen</translation>
    </message>
    <message>
        <source>the row has no intent and no span, so it cannot train or test</source>
        <translation>die Zeile hat weder Intent noch Textstelle und taugt daher nicht zum Trainieren oder Testen</translation>
    </message>
    <message>
        <source>the row has only a model&apos;s prediction, so it cannot train or test</source>
        <translation>die Zeile hat nur die Vorhersage eines Modells und taugt daher nicht zum Trainieren oder Testen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln e-mail address(es) are masked.</source>
        <translation>
            <numerusform>%Ln E-Mail-Adresse ist maskiert.</numerusform>
            <numerusform>%Ln E-Mail-Adressen sind maskiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone number(s) are masked.</source>
        <translation>
            <numerusform>%Ln Telefonnummer ist maskiert.</numerusform>
            <numerusform>%Ln Telefonnummern sind maskiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card number(s) are masked.</source>
        <translation>
            <numerusform>%Ln Kartennummer ist maskiert.</numerusform>
            <numerusform>%Ln Kartennummern sind maskiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) of “%1” are masked.</source>
        <translation>
            <numerusform>%Ln Treffer für „%1“ ist maskiert.</numerusform>
            <numerusform>%Ln Treffer für „%1“ sind maskiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No example has changed in %1.</source>
        <translation>In %1 hat sich kein Beispiel geändert.</translation>
    </message>
    <message>
        <source>Changed in %1: %2 added, %3 relabelled and %4 removed.</source>
        <translation>Geändert in %1: %2 hinzugefügt, %3 umgelabelt und %4 entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln bad row(s).</source>
        <translation>
            <numerusform>%Ln fehlerhafte Zeile übersprungen.</numerusform>
            <numerusform>%Ln fehlerhafte Zeilen übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) whose text was purged.</source>
        <translation>
            <numerusform>%Ln Zeile ausgelassen, deren Text getilgt wurde.</numerusform>
            <numerusform>%Ln Zeilen ausgelassen, deren Text getilgt wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brought %Ln new label(s): %1.</source>
        <translation>
            <numerusform>%Ln neues Label kam hinzu: %1.</numerusform>
            <numerusform>%Ln neue Labels kamen hinzu: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln answer(s) that cannot count.</source>
        <translation>
            <numerusform>%Ln Antwort ausgelassen, die nicht zählen kann.</numerusform>
            <numerusform>%Ln Antworten ausgelassen, die nicht zählen können.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) differ from a label that was imported or decided. It stands, and they are scored against it.</source>
        <translation>
            <numerusform>%Ln Antwort weicht von einem importierten oder entschiedenen Label ab. Es bleibt, und sie wird daran gemessen.</numerusform>
            <numerusform>%Ln Antworten weichen von einem importierten oder entschiedenen Label ab. Es bleibt, und sie werden daran gemessen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) conflict with another label of the same text. The most frequent label trains.</source>
        <translation>
            <numerusform>%Ln Zeile widerspricht einem anderen Label desselben Texts. Das häufigste Label geht ins Training.</numerusform>
            <numerusform>%Ln Zeilen widersprechen einem anderen Label desselben Texts. Das häufigste Label geht ins Training.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of an out-of-scope or fallback intent count as negatives.</source>
        <translation>
            <numerusform>%Ln Zeile eines Intents für Themenfremdes oder Fallbacks zählt als Negativ.</numerusform>
            <numerusform>%Ln Zeilen eines Intents für Themenfremdes oder Fallbacks zählen als Negative.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) are by several annotators, so they count as votes.</source>
        <translation>
            <numerusform>%Ln Label stammt von mehreren Annotatoren und zählt daher als Stimme.</numerusform>
            <numerusform>%Ln Labels stammen von mehreren Annotatoren und zählen daher als Stimmen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) of synonyms, patterns or values are kept for exports.</source>
        <translation>
            <numerusform>%Ln Liste von Synonymen, Mustern oder Werten bleibt für Exporte erhalten.</numerusform>
            <numerusform>%Ln Listen von Synonymen, Mustern oder Werten bleiben für Exporte erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are known from an overlapping export, and count once.</source>
        <translation>
            <numerusform>%Ln Beitrag ist aus einem überlappenden Export bekannt und zählt einmal.</numerusform>
            <numerusform>%Ln Beiträge sind aus einem überlappenden Export bekannt und zählen einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>People&apos;s work finds its rows by their text, so it cannot be masked.</source>
        <translation>Die Arbeit von Personen findet ihre Zeilen über den Text und lässt sich daher nicht maskieren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used. Nothing was imported.</source>
        <translation>
            <numerusform>%Ln Zeile ist nicht verwendbar. Nichts wurde importiert.</numerusform>
            <numerusform>%Ln Zeilen sind nicht verwendbar. Nichts wurde importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>a negative</source>
        <translation>ein Negativ</translation>
    </message>
    <message>
        <source>“%1” is %2 here, but %3 elsewhere</source>
        <translation>„%1“ ist hier %2, anderswo aber %3</translation>
    </message>
    <message>
        <source>“%1” has other slots elsewhere</source>
        <translation>„%1“ hat anderswo andere Slots</translation>
    </message>
    <message>
        <source>the import has more than %L1 intents or %L2 slots; do those columns hold names?</source>
        <translation>der Import hat mehr als %L1 Intents oder %L2 Slots; enthalten diese Spalten Namen?</translation>
    </message>
    <message>
        <source>the rows name both “%1” and “%2”, so they are not all the work of “%3”</source>
        <translation>die Zeilen nennen „%1“ und „%2“, sind also nicht alle die Arbeit von „%3“</translation>
    </message>
    <message>
        <source>the row does not say whose work it is; name an annotator, or a column “annotator”</source>
        <translation>die Zeile sagt nicht, wessen Arbeit sie ist; nennen Sie einen Annotator oder eine Spalte „annotator“</translation>
    </message>
    <message>
        <source>the project has no label “%1”; mend it, or add it to the schema</source>
        <translation>das Projekt hat kein Label „%1“; korrigieren Sie es oder nehmen Sie es ins Schema auf</translation>
    </message>
    <message>
        <source>the intent “%1” is in both “%2” and “%3”, so the row needs a domain</source>
        <translation>den Intent „%1“ gibt es in „%2“ und in „%3“, daher braucht die Zeile eine Domäne</translation>
    </message>
    <message>
        <source>“%1” is no task of this job</source>
        <translation>„%1“ ist keine Aufgabe dieses Jobs</translation>
    </message>
    <message>
        <source>the answer has neither a task nor an intent; say which intent it is for</source>
        <translation>die Antwort hat weder Aufgabe noch Intent; geben Sie an, für welchen Intent sie ist</translation>
    </message>
    <message>
        <source>“%1” is no intent of this job</source>
        <translation>„%1“ ist kein Intent dieses Jobs</translation>
    </message>
    <message>
        <source>its intent or a slot has been deleted from the schema</source>
        <translation>ihr Intent oder ein Slot wurde aus dem Schema gelöscht</translation>
    </message>
    <message>
        <source>“%1” is no judgment: write yes, no, unsure, or the reason intent, slots or language</source>
        <translation>„%1“ ist kein Urteil: Schreiben Sie yes, no, unsure oder den Grund intent, slots oder language</translation>
    </message>
    <message>
        <source>Nobody judges their own phrasing.</source>
        <translation>Niemand beurteilt die eigene Formulierung.</translation>
    </message>
    <message>
        <source>They have judged this phrasing before.</source>
        <translation>Die Person hat diese Formulierung schon beurteilt.</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>Validieren</translation>
    </message>
    <message>
        <source>Answers read: %L1. New phrasings: %L2. New judgments: %L3.</source>
        <translation>Gelesene Antworten: %L1. Neue Formulierungen: %L2. Neue Urteile: %L3.</translation>
    </message>
    <message>
        <source>Not passed: %L1.</source>
        <translation>Nicht bestanden: %L1.</translation>
    </message>
    <message>
        <source>Repeated, or imported before: %L1.</source>
        <translation>Wiederholt oder schon importiert: %L1.</translation>
    </message>
    <message>
        <source>Rows left out as rejected on the platform: %L1.</source>
        <translation>Auf der Plattform abgelehnte und daher ausgelassene Zeilen: %L1.</translation>
    </message>
    <message>
        <source>Skipped as bad: %L1.</source>
        <translation>Als fehlerhaft übersprungen: %L1.</translation>
    </message>
    <message>
        <source>A job can ask for %L1 sequences. Untick some intents, or lower their most sequences.</source>
        <translation>Ein Job kann höchstens %L1 Sequenzen anfordern. Wählen Sie Intents ab oder senken Sie deren Höchstzahl an Sequenzen.</translation>
    </message>
    <message>
        <source>The job asks for no sequence. Switch some on, or do not limit it to the gaps.</source>
        <translation>Der Job fordert keine Sequenz an. Schalten Sie welche ein oder beschränken Sie ihn nicht auf die Lücken.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Lernkurven</translation>
    </message>
    <message>
        <source>These rows are training rows of the project, so Gleaner&apos;s model is cross-validated on them.</source>
        <translation>Diese Zeilen sind Trainingszeilen des Projekts, daher wird Gleaners Modell auf ihnen kreuzvalidiert.</translation>
    </message>
    <message>
        <source>The predictions have no texts, so the two models are measured on different rows.</source>
        <translation>Die Vorhersagen haben keine Texte, daher werden die beiden Modelle an verschiedenen Zeilen gemessen.</translation>
    </message>
    <message>
        <source>Rows with an intent that the project lacks, which Gleaner&apos;s model cannot get right: %L1.</source>
        <translation>Zeilen mit einem Intent, der dem Projekt fehlt und den Gleaners Modell nicht treffen kann: %L1.</translation>
    </message>
    <message>
        <source>No row has a vote. Name that column “vote”.</source>
        <translation>Keine Zeile hat eine Stimme. Nennen Sie diese Spalte „vote“.</translation>
    </message>
    <message>
        <source>No row has an answer, so there is nothing to merge.</source>
        <translation>Keine Zeile hat eine Antwort, es gibt also nichts zusammenzuführen.</translation>
    </message>
    <message>
        <source>Finding the rows</source>
        <translation>Zeilen werden gesucht</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>Projekt wird kopiert</translation>
    </message>
    <message>
        <source>Indexing it</source>
        <translation>Projekt wird indiziert</translation>
    </message>
    <message>
        <source>%1 is the project itself.</source>
        <translation>%1 ist das Projekt selbst.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>The project has no snapshot “%1”.</source>
        <translation>Das Projekt hat keinen Snapshot „%1“.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>Saving the snapshot</source>
        <translation>Snapshot wird gespeichert</translation>
    </message>
    <message>
        <source>There is a snapshot “%1” already, and a snapshot never changes.</source>
        <translation>Es gibt schon einen Snapshot „%1“, und ein Snapshot ändert sich nie.</translation>
    </message>
    <message>
        <source>Rows added: %1. Removed: %2. Labelled otherwise: %3. The same: %4.</source>
        <translation>Zeilen hinzugefügt: %1. Entfernt: %2. Anders gelabelt: %3. Gleich: %4.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>There is no job %1.</source>
        <translation>Es gibt keinen Job %1.</translation>
    </message>
    <message>
        <source>The project has no other model&apos;s predictions.</source>
        <translation>Das Projekt hat keine Vorhersagen eines anderen Modells.</translation>
    </message>
    <message>
        <source>The project has no predictions of “%1”, only of %2.</source>
        <translation>Das Projekt hat keine Vorhersagen von „%1“, nur von %2.</translation>
    </message>
    <message>
        <source>The model needs a name, and one that differs from Gleaner&apos;s own.</source>
        <translation>Das Modell braucht einen Namen, und zwar einen anderen als Gleaners eigenes.</translation>
    </message>
    <message>
        <source>The project holds a damaged prediction: %1</source>
        <translation>Das Projekt enthält eine beschädigte Vorhersage: %1</translation>
    </message>
    <message>
        <source>The predictions have no true intents, and none of their texts is a test row. Run the model on the exported test rows, or add a column “truth”.</source>
        <translation>Die Vorhersagen haben keine wahren Intents, und keiner ihrer Texte ist eine Testzeile. Wenden Sie das Modell auf die exportierten Testzeilen an oder ergänzen Sie eine Spalte „truth“.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln prediction(s) of “%1”.</source>
        <translation>
            <numerusform>%Ln Vorhersage von „%1“ importiert.</numerusform>
            <numerusform>%Ln Vorhersagen von „%1“ importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>The project already has predictions of “%1”.</source>
        <translation>Das Projekt hat schon Vorhersagen von „%1“.</translation>
    </message>
    <message>
        <source>An import is running. Try again when it has finished.</source>
        <translation>Ein Import läuft. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Texts were purged while this import ran. Try again.</source>
        <translation>Während dieses Imports wurden Texte getilgt. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The project already has someone called “%1”.</source>
        <translation>Im Projekt gibt es schon jemanden namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” already has the login “%2”.</source>
        <translation>„%1“ hat schon den Login „%2“.</translation>
    </message>
    <message>
        <source>The project has nobody called “%1”.</source>
        <translation>Im Projekt gibt es niemanden namens „%1“.</translation>
    </message>
    <message>
        <source>Only another lead can change your login.</source>
        <translation>Nur jemand anderes aus der Leitung kann Ihren Login ändern.</translation>
    </message>
    <message>
        <source>A project needs a lead. Make someone else one first.</source>
        <translation>Ein Projekt braucht eine Leitung. Machen Sie zuerst jemand anderen dazu.</translation>
    </message>
    <message>
        <source>%1 is on a network share, where two machines could damage it. Work on a copy on this machine’s own disk. For a team, move that to a PostgreSQL server.</source>
        <translation>%1 liegt auf einer Netzwerkfreigabe, wo zwei Rechner die Datei beschädigen könnten. Arbeiten Sie mit einer Kopie auf der Festplatte dieses Rechners. Verschieben Sie diese für ein Team auf einen PostgreSQL-Server.</translation>
    </message>
    <message>
        <source>%1 is not a Gleaner project.</source>
        <translation>%1 ist kein Gleaner-Projekt.</translation>
    </message>
    <message>
        <source>There is no project %1.</source>
        <translation>Es gibt kein Projekt %1.</translation>
    </message>
    <message>
        <source>%1 already exists. A new project never replaces a file.</source>
        <translation>%1 existiert bereits. Ein neues Projekt ersetzt nie eine Datei.</translation>
    </message>
    <message>
        <source>Cannot create %1: %2</source>
        <translation>%1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>Ask for at least one annotation or judgment, and at most %1 of each.</source>
        <translation>Verlangen Sie mindestens eine Annotation oder ein Urteil, und von beiden höchstens je %1.</translation>
    </message>
    <message>
        <source>A share is from 0 to 100 percent.</source>
        <translation>Ein Anteil liegt zwischen 0 und 100 Prozent.</translation>
    </message>
    <message>
        <source>A share can be annotated twice only where the other rows are annotated once.</source>
        <translation>Ein Anteil kann nur doppelt annotiert werden, wenn die übrigen Zeilen einmal annotiert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Nobody counts twice or judges their own work, so this needs %n people.</source>
        <translation>
            <numerusform>Niemand zählt doppelt oder beurteilt die eigene Arbeit, daher braucht das %n Person.</numerusform>
            <numerusform>Niemand zählt doppelt oder beurteilt die eigene Arbeit, daher braucht das %n Personen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A qualifying round has no policy. Start another round to change its pass mark.</source>
        <translation>Eine Qualifikationsrunde hat keine Regeln. Starten Sie eine neue Runde, um die Bestehensgrenze zu ändern.</translation>
    </message>
    <message>
        <source>Hidden checks need gold rows. Mark some labelled rows as gold first.</source>
        <translation>Verdeckte Kontrollen brauchen Goldzeilen. Markieren Sie zuerst einige gelabelte Zeilen als Gold.</translation>
    </message>
    <message>
        <source>There is no qualifying round to pass. Start one first.</source>
        <translation>Es gibt keine Qualifikationsrunde zu bestehen. Starten Sie zuerst eine.</translation>
    </message>
    <message>
        <source>This batch belongs to a crowd job. Set its judges and threshold in the job&apos;s design.</source>
        <translation>Dieser Stapel gehört zu einem Crowd-Job. Legen Sie Beurteiler und Schwelle im Entwurf des Jobs fest.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of this batch have no label to judge. Ask for at least one annotation.</source>
        <translation>
            <numerusform>%Ln Zeile dieses Stapels hat kein Label zum Beurteilen. Verlangen Sie mindestens eine Annotation.</numerusform>
            <numerusform>%Ln Zeilen dieses Stapels haben kein Label zum Beurteilen. Verlangen Sie mindestens eine Annotation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These people have labelled %Ln row(s) of the batch themselves, which leaves too few to judge.</source>
        <translation>
            <numerusform>Diese Personen haben %Ln Zeile des Stapels selbst gelabelt, sodass zu wenige zum Beurteilen bleiben.</numerusform>
            <numerusform>Diese Personen haben %Ln Zeilen des Stapels selbst gelabelt, sodass zu wenige zum Beurteilen bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Counting the votes</source>
        <translation>Stimmen werden gezählt</translation>
    </message>
    <message>
        <source>Someone has changed the policy of batch %1 meanwhile.</source>
        <translation>Jemand hat die Regeln für Stapel %1 inzwischen geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) of %1 have no accepted label in the project. Import them first.</source>
        <translation>
            <numerusform>%Ln Text von %1 hat im Projekt kein angenommenes Label. Importieren Sie ihn zuerst.</numerusform>
            <numerusform>%Ln Texte von %1 haben im Projekt kein angenommenes Label. Importieren Sie sie zuerst.</numerusform>
        </translation>
    </message>
    <message>
        <source>A qualifying round needs gold rows. Mark some labelled rows as gold first.</source>
        <translation>Eine Qualifikationsrunde braucht Goldzeilen. Markieren Sie zuerst einige gelabelte Zeilen als Gold.</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>“%1” is not a language code. Use one such as en, de or zh-CN.</source>
        <translation>„%1“ ist kein Sprachcode. Verwenden Sie etwa en, de oder zh-CN.</translation>
    </message>
    <message>
        <source>%1 is read-only and of an earlier version, and there is no room for a copy in %2.</source>
        <translation>%1 ist schreibgeschützt und stammt aus einer früheren Version, und in %2 ist kein Platz für eine Kopie.</translation>
    </message>
    <message>
        <source>Wiping the file</source>
        <translation>Datei wird bereinigt</translation>
    </message>
    <message>
        <source>Finding every occurrence</source>
        <translation>Alle Vorkommen werden gesucht</translation>
    </message>
    <message numerus="yes">
        <source>Purged %Ln text(s).</source>
        <translation>
            <numerusform>%Ln Text getilgt.</numerusform>
            <numerusform>%Ln Texte getilgt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the twins, that was %Ln row(s).</source>
        <translation>
            <numerusform>Mit den Dubletten war das %Ln Zeile.</numerusform>
            <numerusform>Mit den Dubletten waren das %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had no row for %Ln more: only a whole utterance matches, so search for a part of one.</source>
        <translation>
            <numerusform>Für %Ln weiteren hatte das Projekt keine Zeile: Nur eine ganze Äußerung trifft, suchen Sie daher nach einem Teil davon.</numerusform>
            <numerusform>Für %Ln weitere hatte das Projekt keine Zeile: Nur eine ganze Äußerung trifft, suchen Sie daher nach einem Teil davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Later imports will leave these texts out.</source>
        <translation>Spätere Importe lassen diese Texte aus.</translation>
    </message>
    <message>
        <source>A reply can have %L1 characters.</source>
        <translation>Eine Antwort darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Some of these rows have been changed meanwhile. “%1” is now %2.</source>
        <translation>Einige dieser Zeilen wurden inzwischen geändert. „%1“ ist jetzt %2.</translation>
    </message>
    <message>
        <source>One edit can take %L1 rows, and this one has %L2.</source>
        <translation>Eine Änderung darf höchstens %L1 Zeilen umfassen, diese hat %L2.</translation>
    </message>
    <message>
        <source>That name has been merged or deleted meanwhile.</source>
        <translation>Dieser Name wurde inzwischen zusammengeführt oder gelöscht.</translation>
    </message>
    <message>
        <source>“%1” has been renamed meanwhile, to “%2”.</source>
        <translation>„%1“ wurde inzwischen in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>Choose where it is to go.</source>
        <translation>Wählen Sie, wohin es gehen soll.</translation>
    </message>
    <message>
        <source>A guideline can have %L1 characters.</source>
        <translation>Eine Richtlinie darf höchstens %L1 Zeichen haben.</translation>
    </message>
    <message>
        <source>That note on “%1” has been changed meanwhile, to “%2”.</source>
        <translation>Diese Angabe zu „%1“ wurde inzwischen in „%2“ geändert.</translation>
    </message>
    <message>
        <source>Name at least one other intent to split into.</source>
        <translation>Nennen Sie zum Aufteilen mindestens einen weiteren Intent.</translation>
    </message>
    <message>
        <source>The intent has no rows to split.</source>
        <translation>Der Intent hat keine Zeilen zum Aufteilen.</translation>
    </message>
    <message>
        <source>That would merge a name into itself.</source>
        <translation>Das würde einen Namen mit sich selbst zusammenführen.</translation>
    </message>
    <message>
        <source>The intent “%1” would be left without its domain.</source>
        <translation>Der Intent „%1“ bliebe ohne seine Domäne.</translation>
    </message>
    <message>
        <source>The name “%1” is taken there. To make one label of two, merge them.</source>
        <translation>Der Name „%1“ ist dort vergeben. Um aus zwei Labels eines zu machen, führen Sie sie zusammen.</translation>
    </message>
    <message>
        <source>A batch holds from 1 to %L1 utterances.</source>
        <translation>Ein Stapel fasst 1 bis %L1 Äußerungen.</translation>
    </message>
    <message>
        <source>There is no strategy “%1”.</source>
        <translation>Es gibt keine Strategie „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln utterance(s) within these limits are labelled or waiting in a batch: %1.</source>
        <translation>
            <numerusform>Die %Ln Äußerung in diesen Grenzen ist gelabelt oder wartet in einem Stapel: %1.</numerusform>
            <numerusform>Alle %Ln Äußerungen in diesen Grenzen sind gelabelt oder warten in einem Stapel: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool is empty. Import unlabelled utterances first.</source>
        <translation>Der Pool ist leer. Importieren Sie zuerst ungelabelte Äußerungen.</translation>
    </message>
    <message>
        <source>Every utterance of the pool is labelled or waiting in a batch. Import more, or discard a batch.</source>
        <translation>Jede Äußerung des Pools ist gelabelt oder wartet in einem Stapel. Importieren Sie mehr oder verwerfen Sie einen Stapel.</translation>
    </message>
    <message>
        <source>There are no labels to train on. Import or tag some first.</source>
        <translation>Es gibt keine Labels zum Trainieren. Importieren oder taggen Sie zuerst welche.</translation>
    </message>
    <message>
        <source>This would be no independent vote: %1.</source>
        <translation>Das wäre keine unabhängige Stimme: %1.</translation>
    </message>
    <message>
        <source>You have labelled this row, so somebody else must judge it.</source>
        <translation>Sie haben diese Zeile gelabelt, daher muss jemand anderes sie beurteilen.</translation>
    </message>
    <message>
        <source>This batch belongs to a crowd job. Close the job first.</source>
        <translation>Dieser Stapel gehört zu einem Crowd-Job. Schließen Sie zuerst den Job.</translation>
    </message>
    <message>
        <source>Cannot use that target: %1.</source>
        <translation>Dieses Ziel ist nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>Name the domain to select for. The project has these: %1.</source>
        <translation>Nennen Sie die Domäne, für die ausgewählt wird. Das Projekt hat diese: %1.</translation>
    </message>
    <message>
        <source>The project has no “%1”. Did you mean “%2”?</source>
        <translation>Das Projekt hat kein „%1“. Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The project has no “%1”. It has these: %2.</source>
        <translation>Das Projekt hat kein „%1“. Es hat diese: %2.</translation>
    </message>
    <message>
        <source>“%1” has no labels yet, but other intents of the target do. Select for it alone, or give keywords.</source>
        <translation>„%1“ hat noch keine Labels, andere Intents des Ziels aber schon. Wählen Sie nur dafür aus oder geben Sie Stichwörter an.</translation>
    </message>
    <message>
        <source>(junk)</source>
        <translation>(Müll)</translation>
    </message>
    <message>
        <source>(unsupported)</source>
        <translation>(nicht unterstützt)</translation>
    </message>
    <message>
        <source>(deleted)</source>
        <translation>(gelöscht)</translation>
    </message>
    <message>
        <source>Reading the votes</source>
        <translation>Stimmen werden gelesen</translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1 von %L2</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>annotator</source>
        <translation>Annotator</translation>
    </message>
    <message>
        <source>qualified</source>
        <translation>qualifiziert</translation>
    </message>
    <message>
        <source>failed to qualify</source>
        <translation>nicht qualifiziert</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>ausgeklammert</translation>
    </message>
    <message>
        <source>%1 (%L2 to %L3)</source>
        <translation>%1 (%L2 bis %L3)</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Annotated</source>
        <translation>Annotiert</translation>
    </message>
    <message>
        <source>Judged</source>
        <translation>Beurteilt</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Seconds each</source>
        <translation>Sek. je Zeile</translation>
    </message>
    <message>
        <source>Right on gold</source>
        <translation>Gold richtig</translation>
    </message>
    <message>
        <source>Suggestions unchanged</source>
        <translation>Vorschlag unverändert</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Span F1</source>
        <translation>Textstellen-F1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Confused labels</source>
        <translation>Verwechselte Labels</translation>
    </message>
    <message>
        <source>%1 and %2 (slots)</source>
        <translation>%1 und %2 (Slots)</translation>
    </message>
    <message>
        <source>No row has two annotations yet. Give a batch a policy that asks for two, if only on a share of it.</source>
        <translation>Noch hat keine Zeile zwei Annotationen. Geben Sie einem Stapel Regeln, die zwei verlangen, und sei es nur für einen Anteil.</translation>
    </message>
    <message>
        <source>Everyone has given the same intent every time, so agreement beyond chance is not defined.</source>
        <translation>Alle haben jedes Mal denselben Intent vergeben, daher ist die Übereinstimmung über den Zufall hinaus nicht definiert.</translation>
    </message>
    <message>
        <source>So few rows say little. Collect at least %1.</source>
        <translation>So wenige Zeilen sagen wenig aus. Sammeln Sie mindestens %1.</translation>
    </message>
    <message>
        <source>With alpha at 0.80 or more, the intents are reliable.</source>
        <translation>Bei einem Alpha ab 0,80 sind die Intents zuverlässig.</translation>
    </message>
    <message>
        <source>With alpha below 0.80, single labels are only fairly reliable. The confused labels show which guidelines to sharpen.</source>
        <translation>Bei einem Alpha unter 0,80 sind einzelne Labels nur mäßig zuverlässig. Die verwechselten Labels zeigen, welche Richtlinien zu schärfen sind.</translation>
    </message>
    <message>
        <source>With alpha below 0.67, single labels are not reliable. Sharpen the guidelines of the confused labels, and ask for more votes.</source>
        <translation>Bei einem Alpha unter 0,67 sind einzelne Labels nicht zuverlässig. Schärfen Sie die Richtlinien der verwechselten Labels und verlangen Sie mehr Stimmen.</translation>
    </message>
    <message>
        <source>Rows of the sample without a label yet: %L1. The others stand in for them.</source>
        <translation>Zeilen der Stichprobe noch ohne Label: %L1. Die übrigen stehen für sie ein.</translation>
    </message>
    <message>
        <source>There is no traffic to sample. Import unlabelled utterances first.</source>
        <translation>Es gibt keinen Traffic für eine Stichprobe. Importieren Sie zuerst ungelabelte Äußerungen.</translation>
    </message>
    <message>
        <source>A test set holds from %L1 to %L2 utterances.</source>
        <translation>Ein Testset fasst %L1 bis %L2 Äußerungen.</translation>
    </message>
    <message>
        <source>Every text of the sample is a test row already, so there is nothing to tag.</source>
        <translation>Jeder Text der Stichprobe ist schon eine Testzeile, es gibt also nichts zu taggen.</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 has %Ln utterance(s) to tag blind. The sample counts once half of them are done.</source>
        <translation>
            <numerusform>Stapel %1 hat %Ln Äußerung zum blinden Taggen. Die Stichprobe zählt, sobald die Hälfte erledigt ist.</numerusform>
            <numerusform>Stapel %1 hat %Ln Äußerungen zum blinden Taggen. Die Stichprobe zählt, sobald die Hälfte erledigt ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sample of the traffic is at least half tagged. Build a test set, and tag its batch.</source>
        <translation>Keine Traffic-Stichprobe ist mindestens zur Hälfte getaggt. Erstellen Sie ein Testset und taggen Sie seinen Stapel.</translation>
    </message>
    <message>
        <source>The project has no test rows. Import some, or build a test set.</source>
        <translation>Das Projekt hat keine Testzeilen. Importieren Sie welche oder erstellen Sie ein Testset.</translation>
    </message>
    <message>
        <source>The sample of the traffic takes over once half of it is tagged.</source>
        <translation>Die Traffic-Stichprobe wird verwendet, sobald sie zur Hälfte getaggt ist.</translation>
    </message>
    <message>
        <source>Training texts that are test rows too: %L1. No model is measured on a text that it has seen, so one that is trained on them all will do better on those.</source>
        <translation>Trainingstexte, die auch Testzeilen sind: %L1. Kein Modell wird an einem Text gemessen, den es gesehen hat; ein mit allen trainiertes schneidet bei diesen also besser ab.</translation>
    </message>
    <message>
        <source>Every training row is also a test row, so none is left to train on.</source>
        <translation>Jede Trainingszeile ist auch eine Testzeile, es bleibt also keine zum Trainieren.</translation>
    </message>
    <message>
        <source>There are no real labels to measure on, and generated ones never count. Import test rows, or build a test set.</source>
        <translation>Es gibt keine echten Labels zum Messen, und erzeugte zählen nie. Importieren Sie Testzeilen oder erstellen Sie ein Testset.</translation>
    </message>
    <message>
        <source>In “%1”, the day and the month could be either way round. Write it as YYYY-MM-DD.</source>
        <translation>In „%1“ könnten Tag und Monat vertauscht sein. Schreiben Sie es als YYYY-MM-DD.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like 2026-03-31, 2026-03 or 30d.</source>
        <translation>„%1“ ist keine Zeitangabe. Schreiben Sie etwa 2026-03-31, 2026-03 oder 30d.</translation>
    </message>
    <message>
        <source>%1 %2 UTC</source>
        <translation>%1 %2 UTC</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>The period ends before it starts.</source>
        <translation>Der Zeitraum endet, bevor er beginnt.</translation>
    </message>
    <message>
        <source>The lowest confidence is above the highest.</source>
        <translation>Die niedrigste Konfidenz liegt über der höchsten.</translation>
    </message>
    <message>
        <source>fallbacks</source>
        <translation>Fallbacks</translation>
    </message>
    <message>
        <source>channel %1</source>
        <translation>Kanal %1</translation>
    </message>
    <message>
        <source>conversation %1</source>
        <translation>Gespräch %1</translation>
    </message>
    <message>
        <source>guess %1</source>
        <translation>Vermutung %1</translation>
    </message>
    <message>
        <source>confidence from %1</source>
        <translation>Konfidenz ab %1</translation>
    </message>
    <message>
        <source>confidence up to %1</source>
        <translation>Konfidenz bis %1</translation>
    </message>
    <message>
        <source>A log with the same turns was imported or undone while this import ran. Try again.</source>
        <translation>Während dieses Imports wurde ein Log mit denselben Beiträgen importiert oder zurückgenommen. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>None has a time.</source>
        <translation>Keine hat eine Zeitangabe.</translation>
    </message>
    <message>
        <source>Its times run from %1 to %2.</source>
        <translation>Seine Zeitangaben reichen von %1 bis %2.</translation>
    </message>
    <message>
        <source>None has a channel.</source>
        <translation>Keine hat einen Kanal.</translation>
    </message>
    <message>
        <source>Its channels include %1.</source>
        <translation>Zu seinen Kanälen gehören %1.</translation>
    </message>
    <message>
        <source>None is in that conversation.</source>
        <translation>Keine gehört zu diesem Gespräch.</translation>
    </message>
    <message>
        <source>None has such a confidence.</source>
        <translation>Keine hat eine solche Konfidenz.</translation>
    </message>
    <message>
        <source>None is a fallback.</source>
        <translation>Keine ist ein Fallback.</translation>
    </message>
    <message>
        <source>None has such a guess.</source>
        <translation>Keine hat eine solche Vermutung.</translation>
    </message>
    <message>
        <source>Each limit is met by some, but none meets them all.</source>
        <translation>Jede Grenze wird von einigen erfüllt, aber keine Äußerung erfüllt alle.</translation>
    </message>
    <message>
        <source>Cannot limit the pool by time: %1, and import the file again.</source>
        <translation>Der Pool lässt sich nicht nach Zeit eingrenzen: %1, und importieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Finding the turns within the limits</source>
        <translation>Beiträge in den Grenzen werden gesucht</translation>
    </message>
    <message>
        <source>No utterance of the pool is within these limits: %1. %2</source>
        <translation>Keine Äußerung des Pools liegt in diesen Grenzen: %1. %2</translation>
    </message>
    <message>
        <source>That name has been edited elsewhere since then, so this step has to stay as it is.</source>
        <translation>Dieser Name wurde seitdem anderswo bearbeitet, daher muss dieser Schritt bleiben.</translation>
    </message>
    <message>
        <source>The project has no lists from %1.</source>
        <translation>Das Projekt hat keine Listen aus %1.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>the project does not have this text</source>
        <translation>das Projekt hat diesen Text nicht</translation>
    </message>
    <message>
        <source>the row has been deleted</source>
        <translation>die Zeile wurde gelöscht</translation>
    </message>
    <message>
        <source>“%1” has another label</source>
        <translation>„%1“ hat ein anderes Label</translation>
    </message>
    <message>
        <source>the row does not have the label that was judged</source>
        <translation>die Zeile hat nicht das beurteilte Label</translation>
    </message>
    <message>
        <source>“%1” has labelled this row, and cannot judge it</source>
        <translation>„%1“ hat diese Zeile gelabelt und kann sie nicht beurteilen</translation>
    </message>
    <message>
        <source>The project has several bots. Name one by its number.</source>
        <translation>Das Projekt hat mehrere Bots. Nennen Sie einen mit seiner Nummer.</translation>
    </message>
    <message>
        <source>No bot has been imported for training.</source>
        <translation>Es wurde kein Bot fürs Training importiert.</translation>
    </message>
    <message>
        <source>Another bot has been imported from %1 since.</source>
        <translation>Aus %1 wurde seitdem ein anderer Bot importiert.</translation>
    </message>
    <message>
        <source>%1 is no longer there. If it has moved, import it from its new place as bot %2.</source>
        <translation>%1 ist nicht mehr da. Wurde der Bot verschoben, importieren Sie ihn vom neuen Ort als Bot %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written back, since that takes a Rasa bot or a Dialogflow agent. Export it instead.</source>
        <translation>In %1 lässt sich nicht zurückschreiben, denn das erfordert einen Rasa-Bot oder Dialogflow-Agenten. Exportieren Sie stattdessen.</translation>
    </message>
    <message>
        <source>There is nothing to write back.</source>
        <translation>Es gibt nichts zurückzuschreiben.</translation>
    </message>
    <message numerus="yes">
        <source>In %Ln file(s): %L1 added, %L2 relabelled and %L3 removed.</source>
        <translation>
            <numerusform>In %Ln Datei: %L1 hinzugefügt, %L2 umgelabelt und %L3 entfernt.</numerusform>
            <numerusform>In %Ln Dateien: %L1 hinzugefügt, %L2 umgelabelt und %L3 entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The bot still needs to be told how to answer these intents: %1.</source>
        <translation>Dem Bot muss noch gesagt werden, wie er auf diese Intents antwortet: %1.</translation>
    </message>
    <message>
        <source>These intents have no examples left, while the rest of the bot may still name them: %1.</source>
        <translation>Diese Intents haben keine Beispiele mehr, obwohl der übrige Bot sie noch nennen könnte: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) were changed in the bot since it was imported, and stay so. Import it again to take them in.</source>
        <translation>
            <numerusform>%Ln Beispiel wurde seit dem Import im Bot geändert und bleibt so. Importieren Sie ihn erneut, um es zu übernehmen.</numerusform>
            <numerusform>%Ln Beispiele wurden seit dem Import im Bot geändert und bleiben so. Importieren Sie ihn erneut, um sie zu übernehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The labels of these masked examples cannot be written without their stand-ins. Change them in the bot by hand: %1.</source>
        <translation>Die Labels dieser maskierten Beispiele lassen sich nicht ohne ihre Ersatzwerte schreiben. Ändern Sie sie im Bot von Hand: %1.</translation>
    </message>
    <message>
        <source>Examples that a pattern masked on import are listed as removed and added in the bot. Change their labels there by hand.</source>
        <translation>Beispiele, die ein Muster beim Import maskiert hat, erscheinen als im Bot entfernt und hinzugefügt. Ändern Sie ihre Labels dort von Hand.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are pending, disputed or in conflict with a twin, and stay out.</source>
        <translation>
            <numerusform>%Ln Zeile ist ausstehend, strittig oder im Konflikt mit einer Dublette und wird ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen sind ausstehend, strittig oder im Konflikt mit einer Dublette und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are test rows too, and stay out.</source>
        <translation>
            <numerusform>%Ln Zeile ist auch eine Testzeile und wird ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen sind auch Testzeilen und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln generated row(s) stay out.</source>
        <translation>
            <numerusform>%Ln erzeugte Zeile wird ausgelassen.</numerusform>
            <numerusform>%Ln erzeugte Zeilen werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to other bots.</source>
        <translation>
            <numerusform>%Ln Zeile gehört zu anderen Bots.</numerusform>
            <numerusform>%Ln Zeilen gehören zu anderen Bots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in other languages, and stay out.</source>
        <translation>
            <numerusform>%Ln Zeile ist in einer anderen Sprache und wird ausgelassen.</numerusform>
            <numerusform>%Ln Zeilen sind in anderen Sprachen und werden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot has their intent&apos;s name for another.</source>
        <translation>
            <numerusform>%Ln Zeile wird ausgelassen, da der Bot den Namen ihres Intents für einen anderen verwendet.</numerusform>
            <numerusform>%Ln Zeilen werden ausgelassen, da der Bot den Namen ihres Intents für einen anderen verwendet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot lacks their domain: %1.</source>
        <translation>
            <numerusform>%Ln Zeile wird ausgelassen, da dem Bot ihre Domäne fehlt: %1.</numerusform>
            <numerusform>%Ln Zeilen werden ausgelassen, da dem Bot ihre Domäne fehlt: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Writing back</source>
        <translation>Zurückschreiben</translation>
    </message>
    <message>
        <source>The project has changed since it was compared. Nothing was written.</source>
        <translation>Das Projekt hat sich seit dem Vergleich geändert. Nichts wurde geschrieben.</translation>
    </message>
    <message>
        <source>%1 shares almost nothing with the bot that was imported from there. Import it first.</source>
        <translation>%1 hat fast nichts mit dem Bot gemein, der von dort importiert wurde. Importieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, since “%2” would not read back from it as it should.</source>
        <translation>In %1 wurde nichts geschrieben, da sich „%2“ daraus nicht richtig zurücklesen ließe.</translation>
    </message>
    <message>
        <source>Nothing was written to %1, since not all of it would read back.</source>
        <translation>In %1 wurde nichts geschrieben, da sich nicht alles zurücklesen ließe.</translation>
    </message>
    <message>
        <source>Threshold, as a share of the votes</source>
        <translation>Schwelle, als Anteil der Stimmen</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Intent only</source>
        <translation>Nur Intent</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Labels that are right</source>
        <translation>Richtige Labels</translation>
    </message>
    <message>
        <source>Before validation</source>
        <translation>Vor der Validierung</translation>
    </message>
    <message>
        <source>(the other %1)</source>
        <translation>(die übrigen %1)</translation>
    </message>
    <message>
        <source>Most often, %1 takes “%2” for “%3” (rows: %4).</source>
        <translation>Am häufigsten hält %1 „%2“ für „%3“ (Zeilen: %4).</translation>
    </message>
    <message>
        <source>%1 gets every domain right.</source>
        <translation>%1 erkennt jede Domäne richtig.</translation>
    </message>
    <message>
        <source>%1 gets all of these intents right.</source>
        <translation>%1 erkennt alle diese Intents richtig.</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahr</translation>
    </message>
    <message>
        <source>Predicted by %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>%1, predicted as %2</source>
        <translation>%1, vorhergesagt als %2</translation>
    </message>
    <message>
        <source>What is taken for what?</source>
        <translation>Was wird womit verwechselt?</translation>
    </message>
    <message>
        <source>Gleaner’s intent model is measured on %1 labelled rows that were held out, balanced by intent.</source>
        <translation>Gleaners Intent-Modell wird an %1 zurückgehaltenen gelabelten Zeilen gemessen, nach Intent ausgeglichen.</translation>
    </message>
    <message>
        <source>Gleaner’s intent model is measured on the test rows (%1).</source>
        <translation>Gleaners Intent-Modell wird an den Testzeilen (%1) gemessen.</translation>
    </message>
    <message>
        <source>The training sets are balanced by intent and double in size, with up to %1 of each size.</source>
        <translation>Die Trainingsmengen sind nach Intent ausgeglichen und verdoppeln sich jeweils, mit bis zu %1 je Größe.</translation>
    </message>
    <message>
        <source>Above %1 rows, the small intents have no more to give.</source>
        <translation>Über %1 Zeilen geben die kleinen Intents nichts mehr her.</translation>
    </message>
    <message>
        <source>Gleaner, with the range of its repeats</source>
        <translation>Gleaner, mit der Spanne der Wiederholungen</translation>
    </message>
    <message>
        <source>Intents right</source>
        <translation>Intents richtig</translation>
    </message>
    <message>
        <source>Yes: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.</source>
        <translation>Ja: Der Schritt von %1 auf %2 Zeilen bringt Gleaners Modell von %3 auf %4 richtige Intents.</translation>
    </message>
    <message>
        <source>Not clearly: going from %1 rows to %2 takes Gleaner’s model from %3 of the intents right to %4.</source>
        <translation>Nicht eindeutig: Der Schritt von %1 auf %2 Zeilen bringt Gleaners Modell von %3 auf %4 richtige Intents.</translation>
    </message>
    <message>
        <source>Do more rows still help?</source>
        <translation>Helfen mehr Zeilen noch?</translation>
    </message>
    <message>
        <source>With %1 rows, Gleaner’s model gets %2 of the intents right.</source>
        <translation>Mit %1 Zeilen erkennt Gleaners Modell %2 der Intents richtig.</translation>
    </message>
    <message>
        <source>Cheapest threshold</source>
        <translation>Günstigste Schwelle</translation>
    </message>
    <message>
        <source>With “%1”, the cheapest threshold for Gleaner’s model is %2 at the smallest size, and %3 at the largest.</source>
        <translation>Mit „%1“ liegt die günstigste Schwelle für Gleaners Modell bei der kleinsten Größe bei %2, bei der größten bei %3.</translation>
    </message>
    <message>
        <source>Does the threshold move?</source>
        <translation>Verschiebt sich die Schwelle?</translation>
    </message>
    <message>
        <source>Gleaner with %1 rows</source>
        <translation>Gleaner mit %1 Zeilen</translation>
    </message>
    <message>
        <source>%1, “%2”</source>
        <translation>%1, „%2“</translation>
    </message>
    <message>
        <source>At a threshold of %1, %2 are correct, %3 incorrect and %4 unknown.</source>
        <translation>Bei einer Schwelle von %1 sind %2 richtig, %3 falsch und %4 unbekannt.</translation>
    </message>
    <message>
        <source>Substitutions</source>
        <translation>Ersetzungen</translation>
    </message>
    <message>
        <source>Deletions</source>
        <translation>Auslassungen</translation>
    </message>
    <message>
        <source>Insertions</source>
        <translation>Einfügungen</translation>
    </message>
    <message>
        <source>%1 gets %2 of the intents and slots wrong</source>
        <translation>%1 irrt bei %2 der Intents und Slots</translation>
    </message>
    <message>
        <source>%1 gets %2 of the intents wrong</source>
        <translation>%1 irrt bei %2 der Intents</translation>
    </message>
    <message>
        <source>%1, and Gleaner’s model %2.</source>
        <translation>%1, Gleaners Modell bei %2.</translation>
    </message>
    <message>
        <source>%1, and does worst in “%2”.</source>
        <translation>%1 und schneidet in „%2“ am schlechtesten ab.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Model, domain</source>
        <translation>Modell, Domäne</translation>
    </message>
    <message>
        <source>Slot error rate</source>
        <translation>Slot-Fehlerrate</translation>
    </message>
    <message>
        <source>%1, all</source>
        <translation>%1, alle</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Where is the model wrong?</source>
        <translation>Wo irrt das Modell?</translation>
    </message>
    <message>
        <source>Rows in scope</source>
        <translation>Zeilen im Thema</translation>
    </message>
    <message>
        <source>Slot error rate (SER)</source>
        <translation>Slot-Fehlerrate (SER)</translation>
    </message>
    <message>
        <source>Intent accuracy</source>
        <translation>Intent-Genauigkeit</translation>
    </message>
    <message>
        <source>Slot F1</source>
        <translation>Slot-F1</translation>
    </message>
    <message>
        <source>False accepts, of out-of-scope rows</source>
        <translation>Fehlannahmen bei themenfremden Zeilen</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>All measures</source>
        <translation>Alle Maße</translation>
    </message>
    <message>
        <source>Without a threshold, %1 gives an intent to %2 of the requests that are out of scope.</source>
        <translation>Ohne Schwelle gibt %1 bei %2 der themenfremden Anfragen einen Intent an.</translation>
    </message>
    <message>
        <source>No row is out of scope, so nothing here shows how %1 treats requests that it should turn down.</source>
        <translation>Keine Zeile ist themenfremd, daher zeigt sich hier nicht, wie %1 Anfragen behandelt, die abzuweisen wären.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Gleaner’s F1</source>
        <translation>Gleaners F1</translation>
    </message>
    <message>
        <source>%1 gets them all right.</source>
        <translation>%1 erkennt alle richtig.</translation>
    </message>
    <message>
        <source>%1 errs most often on “%2”, where its F1 is %3.</source>
        <translation>%1 irrt am häufigsten bei „%2“, mit einem F1 von %3.</translation>
    </message>
    <message>
        <source>True or predicted: %1</source>
        <translation>Wahr oder vorhergesagt: %1</translation>
    </message>
    <message>
        <source>True: %1</source>
        <translation>Wahr: %1</translation>
    </message>
    <message>
        <source>Predicted: %1</source>
        <translation>Vorhergesagt: %1</translation>
    </message>
    <message>
        <source>SER</source>
        <translation>SER</translation>
    </message>
    <message>
        <source>False accepts</source>
        <translation>Fehlannahmen</translation>
    </message>
    <message>
        <source>Wrongly put in %1</source>
        <translation>Fälschlich in %1</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>%1 puts %2 of all other rows in “%3”, more than in any other domain.</source>
        <translation>%1 ordnet %2 aller anderen Zeilen „%3“ zu, mehr als jeder anderen Domäne.</translation>
    </message>
    <message>
        <source>%1 puts no row in a wrong domain.</source>
        <translation>%1 ordnet keine Zeile einer falschen Domäne zu.</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intents</translation>
    </message>
    <message>
        <source>By a lead, or without a reason</source>
        <translation>Durch die Leitung oder ohne Grund</translation>
    </message>
    <message>
        <source>Another request</source>
        <translation>Andere Anfrage</translation>
    </message>
    <message>
        <source>Wrong values</source>
        <translation>Falsche Werte</translation>
    </message>
    <message>
        <source>Bad language</source>
        <translation>Sprache fehlerhaft</translation>
    </message>
    <message>
        <source>Being judged</source>
        <translation>In Beurteilung</translation>
    </message>
    <message>
        <source>(no values)</source>
        <translation>(keine Werte)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The job is complete.</source>
        <translation>Der Job ist vollständig.</translation>
    </message>
    <message>
        <source>The budget is used up: pause the job and raise it to get the rest.</source>
        <translation>Das Budget ist aufgebraucht: Pausieren Sie den Job und erhöhen Sie es, um den Rest zu erhalten.</translation>
    </message>
    <message>
        <source>The pilot is done: check a sample, and then resume.</source>
        <translation>Der Pilotlauf ist fertig: Prüfen Sie eine Stichprobe und setzen Sie den Job dann fort.</translation>
    </message>
    <message>
        <source>Failed to qualify: %L1 of %L2 workers. Look at the questions.</source>
        <translation>Nicht qualifiziert: %L1 von %L2 Workern. Sehen Sie sich die Fragen an.</translation>
    </message>
    <message>
        <source>The job takes at least %L1 workers, and has had %L2.</source>
        <translation>Der Job braucht mindestens %L1 Worker und hatte bisher %L2.</translation>
    </message>
    <message>
        <source>Phrasings</source>
        <translation>Formulierungen</translation>
    </message>
    <message>
        <source>Still to write</source>
        <translation>Noch zu schreiben</translation>
    </message>
    <message>
        <source>(the others)</source>
        <translation>(die übrigen)</translation>
    </message>
    <message>
        <source>Accepted: %L1 of the %L2 phrasings that are wanted. Being judged: %L3.</source>
        <translation>Angenommen: %L1 der %L2 gewünschten Formulierungen. In Beurteilung: %L3.</translation>
    </message>
    <message>
        <source>How far has it got?</source>
        <translation>Wie weit ist er?</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Sent back by a validator</source>
        <translation>Vom Validator zurückgewiesen</translation>
    </message>
    <message>
        <source>What goes wrong?</source>
        <translation>Was geht schief?</translation>
    </message>
    <message>
        <source>Nothing has been sent back or rejected so far.</source>
        <translation>Bisher wurde nichts zurückgewiesen oder abgelehnt.</translation>
    </message>
    <message>
        <source>Rejected after judging: %1. Faults that the validators caught before that: %2.</source>
        <translation>Nach Beurteilung abgelehnt: %1. Fehler, die die Validatoren zuvor abgefangen haben: %2.</translation>
    </message>
    <message>
        <source>Check a sample to learn how many are right.</source>
        <translation>Prüfen Sie eine Stichprobe, um zu erfahren, wie viele richtig sind.</translation>
    </message>
    <message>
        <source>In the checked sample, %1 were right before validation, and %2 of the accepted ones.</source>
        <translation>In der geprüften Stichprobe waren vor der Validierung %1 richtig, von den angenommenen %2.</translation>
    </message>
    <message>
        <source>Of the accepted phrasings, %1 differ in more than their values.</source>
        <translation>Von den angenommenen Formulierungen unterscheiden sich %1 in mehr als ihren Werten.</translation>
    </message>
    <message>
        <source>Are they right, and varied?</source>
        <translation>Sind sie richtig und vielfältig?</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Right before validation</source>
        <translation>Richtig vor Validierung</translation>
    </message>
    <message>
        <source>Right after validation</source>
        <translation>Richtig nach Validierung</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Distinct with values masked</source>
        <translation>Verschieden bei maskierten Werten</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Lohn</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>Beurteilen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Workers have earned %1 of the budget of %2.</source>
        <translation>Die Worker haben %1 des Budgets von %2 verdient.</translation>
    </message>
    <message>
        <source>Workers have earned %1.</source>
        <translation>Die Worker haben %1 verdient.</translation>
    </message>
    <message>
        <source>At their measured pace, that is %1 an hour.</source>
        <translation>Bei ihrem gemessenen Tempo sind das %1 pro Stunde.</translation>
    </message>
    <message>
        <source>What does it pay?</source>
        <translation>Was verdient man?</translation>
    </message>
    <message>
        <source>Phrasing</source>
        <translation>Formulierung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>Gewünscht</translation>
    </message>
    <message>
        <source>By sequence</source>
        <translation>Je Sequenz</translation>
    </message>
    <message>
        <source>Sequences with all their phrasings: %1.</source>
        <translation>Sequenzen mit allen Formulierungen: %1.</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Qualifying</source>
        <translation>Qualifikation</translation>
    </message>
    <message>
        <source>Hidden checks</source>
        <translation>Verd. Kontrollen</translation>
    </message>
    <message>
        <source>%1 (set aside)</source>
        <translation>%1 (ausgeklammert)</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Gleaner’s model is measured on a fifth of the labels, for lack of test rows: %1 in the target, and %2 elsewhere.</source>
        <translation>Mangels Testzeilen wird Gleaners Modell an einem Fünftel der Labels gemessen: %1 im Ziel und %2 anderswo.</translation>
    </message>
    <message>
        <source>Gleaner’s model is measured on %1 test rows in the target, and %2 elsewhere.</source>
        <translation>Gleaners Modell wird an %1 Testzeilen im Ziel und %2 anderswo gemessen.</translation>
    </message>
    <message>
        <source>The start has every label that no batch brought. Bands and brackets are 95% intervals.</source>
        <translation>Der Start umfasst jedes Label, das aus keinem Stapel stammt. Bänder und Klammern sind 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>Everything else</source>
        <translation>Alles andere</translation>
    </message>
    <message>
        <source>Not clearly: with %1 labels, the error rate in “%2” went from %3 to %4, which may be chance.</source>
        <translation>Nicht eindeutig: Mit %1 Labels ging die Fehlerrate in „%2“ von %3 auf %4, was Zufall sein kann.</translation>
    </message>
    <message>
        <source>Yes: %1 labels cut the error rate in “%2” from %3 to %4.</source>
        <translation>Ja: %1 Labels senkten die Fehlerrate in „%2“ von %3 auf %4.</translation>
    </message>
    <message>
        <source>No: with %1 labels, the error rate in “%2” rose from %3 to %4.</source>
        <translation>Nein: Mit %1 Labels stieg die Fehlerrate in „%2“ von %3 auf %4.</translation>
    </message>
    <message>
        <source>Is the labelling paying off?</source>
        <translation>Lohnt sich das Labeln?</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>What did it take?</source>
        <translation>Wie groß war der Aufwand?</translation>
    </message>
    <message>
        <source>These labels came from files, so there are no working hours to show.</source>
        <translation>Diese Labels stammen aus Dateien, daher gibt es keine Arbeitsstunden zu zeigen.</translation>
    </message>
    <message>
        <source>The annotators spent %1 hours, or %2 seconds for a label.</source>
        <translation>Die Annotatoren brauchten %1 Stunden, also %2 Sekunden je Label.</translation>
    </message>
    <message>
        <source>Annotator hours</source>
        <translation>Annotatorstunden</translation>
    </message>
    <message>
        <source>another %1 labels should lower the error rate in “%5” by %2 points (90% interval: %3 to %4)</source>
        <translation>%1 weitere Labels dürften die Fehlerrate in „%5“ um %2 Punkte senken (90-%-Intervall: %3 bis %4)</translation>
    </message>
    <message>
        <source>Go on: %1.</source>
        <translation>Weitermachen: %1.</translation>
    </message>
    <message>
        <source>Consider stopping: %1, which is little.</source>
        <translation>Aufhören erwägen: %1, und das ist wenig.</translation>
    </message>
    <message>
        <source>It could go either way: %1.</source>
        <translation>Der Ausgang ist offen: %1.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Fall in the slot error rate</source>
        <translation>Rückgang der Slot-Fehlerrate</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Should we go on?</source>
        <translation>Sollen wir weitermachen?</translation>
    </message>
    <message>
        <source>&lt; %L1</source>
        <translation>&lt; %L1</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>p, against the start</source>
        <translation>p, gegen Start</translation>
    </message>
    <message>
        <source>p, against the last</source>
        <translation>p, gegen vorige</translation>
    </message>
    <message>
        <source>SER elsewhere</source>
        <translation>SER anderswo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The rounds removed %1 of the errors, which the selection paper’s test finds significant; that test is lenient, so trust the interval more.</source>
        <translation>Die Runden beseitigten %1 der Fehler, was nach dem Test des Papers zur Auswahl signifikant ist; dieser Test ist nachsichtig, vertrauen Sie also eher dem Intervall.</translation>
    </message>
    <message>
        <source>The rounds removed %1 of the errors, which the selection paper’s test does not find significant.</source>
        <translation>Die Runden beseitigten %1 der Fehler, was nach dem Test des Papers zur Auswahl nicht signifikant ist.</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Runde für Runde</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>Did anything else get worse?</source>
        <translation>Wurde anderes schlechter?</translation>
    </message>
    <message>
        <source>No other domain got clearly worse.</source>
        <translation>Keine andere Domäne wurde eindeutig schlechter.</translation>
    </message>
    <message>
        <source>Yes: the error rate rose in %1.</source>
        <translation>Ja: Die Fehlerrate stieg in %1.</translation>
    </message>
    <message>
        <source>No selected batch has labels yet. Select one and tag it, and this shows what it brought.</source>
        <translation>Noch hat kein ausgewählter Stapel Labels. Wählen Sie einen aus und taggen Sie ihn, dann sehen Sie hier, was er gebracht hat.</translation>
    </message>
    <message>
        <source>Progress in “%1”</source>
        <translation>Fortschritt in „%1“</translation>
    </message>
    <message>
        <source>No test row lies in “%1”, so there is nothing to measure on. Build a test set, or import test rows.</source>
        <translation>Keine Testzeile liegt in „%1“, es gibt also nichts zu messen. Erstellen Sie ein Testset oder importieren Sie Testzeilen.</translation>
    </message>
    <message>
        <source>a sample of the traffic (%1 rows)</source>
        <translation>einer Traffic-Stichprobe (%1 Zeilen)</translation>
    </message>
    <message>
        <source>the test rows (%1)</source>
        <translation>den Testzeilen (%1)</translation>
    </message>
    <message>
        <source>the training rows (%1), by cross-validation</source>
        <translation>den Trainingszeilen (%1), per Kreuzvalidierung</translation>
    </message>
    <message>
        <source>the same rows</source>
        <translation>denselben Zeilen</translation>
    </message>
    <message>
        <source>the rows of its predictions (%1)</source>
        <translation>den Zeilen seiner Vorhersagen (%1)</translation>
    </message>
    <message>
        <source>Taken to mean out of scope: %1.</source>
        <translation>Als themenfremd gewertet: %1.</translation>
    </message>
    <message>
        <source>Gleaner’s model</source>
        <translation>Gleaners Modell</translation>
    </message>
    <message>
        <source>The rows are weighted back, so the figures estimate live traffic.</source>
        <translation>Die Zeilen sind zurückgewichtet, daher schätzen die Zahlen den Live-Traffic.</translation>
    </message>
    <message>
        <source>These figures do not estimate live traffic, as a test set does: any selected rows are the hard ones, which biases them.</source>
        <translation>Anders als bei einem Testset schätzen diese Zahlen nicht den Live-Traffic: Ausgewählte Zeilen sind die schweren, und das verzerrt sie.</translation>
    </message>
    <message>
        <source>So few rows give only a first impression: do not ship on fewer than %1.</source>
        <translation>So wenige Zeilen geben nur einen ersten Eindruck: Stützen Sie eine Auslieferung auf mindestens %1.</translation>
    </message>
    <message>
        <source>Gleaner’s model is trained on %1 rows, and measured on %2.</source>
        <translation>Gleaners Modell ist mit %1 Zeilen trainiert und wird gemessen an %2.</translation>
    </message>
    <message>
        <source>%1 is measured on %2.</source>
        <translation>%1 wird gemessen an %2.</translation>
    </message>
    <message>
        <source>(out of scope)</source>
        <translation>(themenfremd)</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows for %3, with the errors first.</source>
        <translation>Die ersten %1 von %2 Zeilen für %3, Fehler zuerst.</translation>
    </message>
    <message>
        <source>Rows: %2, for %3, with the errors first.</source>
        <translation>Zeilen: %2, für %3, Fehler zuerst.</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Äußerung</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>In the target</source>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Anderswo</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>Not tagged</source>
        <translation>Nicht getaggt</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Nach Filter</translation>
    </message>
    <message>
        <source>Picked</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>Alle Runden</translation>
    </message>
    <message>
        <source>Picking these %1 utterances took %2 seconds in all.</source>
        <translation>Die Auswahl dieser %1 Äußerungen dauerte insgesamt %2 Sekunden.</translation>
    </message>
    <message>
        <source>Picks</source>
        <translation>Gewählte</translation>
    </message>
    <message>
        <source>What did the picks turn out to be?</source>
        <translation>Als was erwiesen sich die gewählten?</translation>
    </message>
    <message>
        <source>None is tagged yet.</source>
        <translation>Noch keine ist getaggt.</translation>
    </message>
    <message>
        <source>Of those that are tagged, %1 lie in their target, %2 elsewhere, and %3 are unusable.</source>
        <translation>Von den getaggten liegen %1 in ihrem Ziel, %2 anderswo, und %3 sind unbrauchbar.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>Äußerungen</translation>
    </message>
    <message>
        <source>Open in the pool</source>
        <translation>Offen im Pool</translation>
    </message>
    <message>
        <source>Passed the filter</source>
        <translation>Filter passiert</translation>
    </message>
    <message>
        <source>Tagged</source>
        <translation>Getaggt</translation>
    </message>
    <message>
        <source>From the pool to batch %1</source>
        <translation>Vom Pool zu Stapel %1</translation>
    </message>
    <message>
        <source>Share of them</source>
        <translation>Anteil daran</translation>
    </message>
    <message>
        <source>%1 of 3 votes</source>
        <translation>%1 von 3 Stimmen</translation>
    </message>
    <message>
        <source>The committee’s votes in batch %1</source>
        <translation>Die Stimmen des Komitees in Stapel %1</translation>
    </message>
    <message>
        <source>The three classifiers disagree on %1 of the picks.</source>
        <translation>Die drei Klassifikatoren sind bei %1 der gewählten uneins.</translation>
    </message>
    <message>
        <source>Score (the lowest are picked)</source>
        <translation>Score (die niedrigsten werden gewählt)</translation>
    </message>
    <message>
        <source>Passed, but not picked</source>
        <translation>Passiert, aber nicht gewählt</translation>
    </message>
    <message>
        <source>The scores in batch %1</source>
        <translation>Die Scores in Stapel %1</translation>
    </message>
    <message>
        <source>The batch takes the lowest %1 of those that passed the filter.</source>
        <translation>Der Stapel nimmt die niedrigsten %1 von denen, die den Filter passiert haben.</translation>
    </message>
    <message>
        <source>Turned out</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Sure of slots</source>
        <translation>Slot-Sicherheit</translation>
    </message>
    <message>
        <source>%1 of 3</source>
        <translation>%1 von 3</translation>
    </message>
    <message>
        <source>Why it was picked</source>
        <translation>Grund der Wahl</translation>
    </message>
    <message>
        <source>The picks of batch %1</source>
        <translation>Die Auswahl für Stapel %1</translation>
    </message>
    <message>
        <source>Why the first was picked: %1</source>
        <translation>Warum die erste gewählt wurde: %1</translation>
    </message>
    <message>
        <source>Batch %1: %2, round %3</source>
        <translation>Stapel %1: %2, Runde %3</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>What was picked, and why?</source>
        <translation>Was wurde gewählt, und warum?</translation>
    </message>
    <message>
        <source>No batch has been selected for training yet.</source>
        <translation>Es wurde noch kein Stapel fürs Training ausgewählt.</translation>
    </message>
    <message>
        <source>%1 in one round</source>
        <translation>%1 in einer Runde</translation>
    </message>
    <message>
        <source>Targets: %1. First labels: %2. Rounds: %3, of %4 each. Seeds: %5. Noise: %6.</source>
        <translation>Ziele: %1. Erste Labels: %2. Runden: %3, zu je %4. Seeds: %5. Rauschen: %6.</translation>
    </message>
    <message>
        <source>The judge is the model of one domain from the paper by Peshterliev et al., a maximum-entropy intent classifier with an out-of-domain class and a CRF, trained anew after every round.</source>
        <translation>Maßstab ist das Modell einer Domäne aus dem Paper von Peshterliev et al.: ein Maximum-Entropie-Klassifikator für Intents mit einer Klasse für Domänenfremdes und ein CRF, nach jeder Runde neu trainiert.</translation>
    </message>
    <message>
        <source>It is measured on the targets’ rows (%1) in a fifth of the corpus that was held out.</source>
        <translation>Gemessen wird es an den Zeilen der Ziele (%1) in einem zurückgehaltenen Fünftel des Korpus.</translation>
    </message>
    <message>
        <source>It is measured on the targets’ test rows (%1).</source>
        <translation>Gemessen wird es an den Testzeilen der Ziele (%1).</translation>
    </message>
    <message>
        <source>With hardly any rows outside a target there is no boundary to learn, so the strategies with a committee all picked as Gleaner then does. To tell them apart, take intents as the targets.</source>
        <translation>Mit kaum Zeilen außerhalb eines Ziels gibt es keine Grenze zu lernen, daher wählten alle Strategien mit Komitee so, wie Gleaner es dann tut. Um sie zu unterscheiden, nehmen Sie Intents als Ziele.</translation>
    </message>
    <message>
        <source>Labels picked</source>
        <translation>Gewählte Labels</translation>
    </message>
    <message>
        <source>With %2 more labels, %1 takes the slot error rate from %3 to %4.</source>
        <translation>Mit %2 weiteren Labels bringt %1 die Slot-Fehlerrate von %3 auf %4.</translation>
    </message>
    <message>
        <source>%1 learns fastest: with %2 more labels, it takes the slot error rate from %3 to %4.</source>
        <translation>%1 lernt am schnellsten: Mit %2 weiteren Labels geht die Slot-Fehlerrate von %3 auf %4.</translation>
    </message>
    <message>
        <source>%1*</source>
        <translation>%1*</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors.</source>
        <translation>%1 beseitigt %2 der Fehler.</translation>
    </message>
    <message>
        <source>After the last round, nothing is below %1, which removes %2 of the errors; a star marks a difference from it by the paper’s test.</source>
        <translation>Nach der letzten Runde liegt nichts unter %1, das %2 der Fehler beseitigt; ein Stern markiert einen Unterschied dazu nach dem Test des Papers.</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors, clearly more than the %3 of %4; a star marks a difference from that by the paper’s test.</source>
        <translation>%1 beseitigt %2 der Fehler, deutlich mehr als die %3 von %4; ein Stern markiert einen Unterschied dazu nach dem Test des Papers.</translation>
    </message>
    <message>
        <source>%1 removes %2 of the errors, but its lead over the %3 of %4 may be chance, even where the paper’s lenient test gives it a star.</source>
        <translation>%1 beseitigt %2 der Fehler, doch der Vorsprung vor den %3 von %4 kann Zufall sein, auch wo der nachsichtige Test des Papers einen Stern vergibt.</translation>
    </message>
    <message>
        <source>All targets</source>
        <translation>Alle Ziele</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Last SER</source>
        <translation>Letzte SER</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Errors removed (ΔSER)</source>
        <translation>Beseitigte Fehler (ΔSER)</translation>
    </message>
    <message>
        <source>Labels saved</source>
        <translation>Gesparte Labels</translation>
    </message>
    <message>
        <source>%1 ends no better than it starts, so it sets no mark to reach.</source>
        <translation>%1 ist am Ende nicht besser als am Anfang und setzt daher keine Marke.</translation>
    </message>
    <message>
        <source>Labels to reach %1</source>
        <translation>Labels bis %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespart</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>No other strategy reaches the %1 of %2 with fewer labels.</source>
        <translation>Keine andere Strategie erreicht die %1 von %2 mit weniger Labels.</translation>
    </message>
    <message>
        <source>%1 needs about %2 labels to get as far as %3 does with %4.</source>
        <translation>%1 braucht etwa %2 Labels, um so weit zu kommen wie %3 mit %4.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Words read</source>
        <translation>Gelesene Wörter</translation>
    </message>
    <message>
        <source>What was picked</source>
        <translation>Was gewählt wurde</translation>
    </message>
    <message>
        <source>Of what %1 picks, %2 is in the target, %3 belongs elsewhere and %4 is noise.</source>
        <translation>Von dem, was %1 wählt, liegen %2 im Ziel, %3 gehören anderswohin und %4 sind Rauschen.</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Errors by labels</source>
        <translation>Fehler nach Zahl der Labels</translation>
    </message>
    <message>
        <source>Errors by labels in “%1”</source>
        <translation>Fehler nach Zahl der Labels in „%1“</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Ship %1 without a threshold: that costs %2, and turning answers down saves nothing.</source>
        <translation>Liefern Sie %1 ohne Schwelle aus: Das kostet %2, und Antworten abzuweisen spart nichts.</translation>
    </message>
    <message>
        <source>At these costs it is cheapest to turn down every answer of %1: that costs %2, against %3 without a threshold.</source>
        <translation>Bei diesen Kosten ist es am günstigsten, jede Antwort abzuweisen, die %1 gibt: Das kostet %2, gegenüber %3 ohne Schwelle.</translation>
    </message>
    <message>
        <source>Ship %1 with a threshold of %2: that costs %3 against %4 without one, and anything from %5 is statistically as good.</source>
        <translation>Liefern Sie %1 mit einer Schwelle von %2 aus: Das kostet %3 gegenüber %4 ohne, und alles von %5 ist statistisch ebenso gut.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>What users get: %1</source>
        <translation>Was Nutzer bekommen: %1</translation>
    </message>
    <message>
        <source>From the lowest threshold to the highest, incorrect answers go from %1 to %2, and unknowns from %3 to %4.</source>
        <translation>Von der niedrigsten zur höchsten Schwelle gehen falsche Antworten von %1 auf %2 und unbekannte von %3 auf %4.</translation>
    </message>
    <message>
        <source>%1 names no intent for any row.</source>
        <translation>%1 nennt für keine Zeile einen Intent.</translation>
    </message>
    <message>
        <source>The confidence of %1 is too high (calibration error %2, AUROC %3).</source>
        <translation>%1 gibt eine zu hohe Konfidenz an (Kalibrierungsfehler %2, AUROC %3).</translation>
    </message>
    <message>
        <source>The confidence of %1 is too low (calibration error %2, AUROC %3).</source>
        <translation>%1 gibt eine zu niedrige Konfidenz an (Kalibrierungsfehler %2, AUROC %3).</translation>
    </message>
    <message>
        <source>On average, %1 is right about as often as it says (calibration error %2, AUROC %3).</source>
        <translation>Im Mittel liegt %1 etwa so oft richtig wie angegeben (Kalibrierungsfehler %2, AUROC %3).</translation>
    </message>
    <message>
        <source>Answers that are right</source>
        <translation>Richtige Antworten</translation>
    </message>
    <message>
        <source>Perfectly calibrated</source>
        <translation>Perfekt kalibriert</translation>
    </message>
    <message>
        <source>Confidence from %1 to %2</source>
        <translation>Konfidenz von %1 bis %2</translation>
    </message>
    <message>
        <source>Can the confidence be trusted?</source>
        <translation>Ist auf die Konfidenz Verlass?</translation>
    </message>
    <message>
        <source>For %1, thresholds by intent save %2 of the cost, on rows that were not used to choose them.</source>
        <translation>Für %1 sparen Schwellen je Intent %2 der Kosten, gemessen an Zeilen, die nicht zu ihrer Wahl dienten.</translation>
    </message>
    <message>
        <source>Keep one threshold for %1: on rows that were not used to choose them, thresholds by intent save %2, which is no clear gain.</source>
        <translation>Bleiben Sie für %1 bei einer Schwelle: An Zeilen, die nicht zu ihrer Wahl dienten, sparen Schwellen je Intent %2, was kein klarer Gewinn ist.</translation>
    </message>
    <message>
        <source>Do thresholds by intent pay?</source>
        <translation>Lohnen sich Schwellen je Intent?</translation>
    </message>
    <message>
        <source>Keep one threshold for %1: no intent clearly needs its own.</source>
        <translation>Bleiben Sie für %1 bei einer Schwelle: Kein Intent braucht eindeutig eine eigene.</translation>
    </message>
    <message>
        <source>Predicted intent</source>
        <translation>Vorhergesagter Intent</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>As good</source>
        <translation>Ebenso gut</translation>
    </message>
    <message>
        <source>Saves here</source>
        <translation>Spart hier</translation>
    </message>
    <message>
        <source>(all others)</source>
        <translation>(alle anderen)</translation>
    </message>
    <message>
        <source>Costs of an error and an unknown</source>
        <translation>Kosten für Fehler und Unbekannt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>At its cheapest threshold, %1 answers %2 of the requests correctly and %3 incorrectly.</source>
        <translation>Bei der günstigsten Schwelle beantwortet %1 %2 der Anfragen richtig und %3 falsch.</translation>
    </message>
    <message>
        <source>It turns down %1 of those that are out of scope, which counts as correct.</source>
        <translation>Es weist %1 der themenfremden ab, was als richtig zählt.</translation>
    </message>
    <message>
        <source>Cheapest thresholds</source>
        <translation>Günstigste Schwellen</translation>
    </message>
    <message>
        <source>%1 and %2, or by intent</source>
        <translation>%1 und %2, oder je Intent</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anfragen</translation>
    </message>
    <message>
        <source>Which threshold do we ship?</source>
        <translation>Welche Schwelle liefern wir aus?</translation>
    </message>
    <message>
        <source>Threshold (above 1, everything is turned down)</source>
        <translation>Schwelle (über 1 wird alles abgewiesen)</translation>
    </message>
    <message>
        <source>Total cost</source>
        <translation>Gesamtkosten</translation>
    </message>
    <message>
        <source>Cheapest, at %1</source>
        <translation>Am günstigsten, bei %1</translation>
    </message>
    <message>
        <source>Statistically as good</source>
        <translation>Statistisch ebenso gut</translation>
    </message>
    <message>
        <source>On as many requests, Gleaner’s model would cost %1 at its own threshold.</source>
        <translation>Bei ebenso vielen Anfragen würde Gleaners Modell mit seiner eigenen Schwelle %1 kosten.</translation>
    </message>
    <message>
        <source>A threshold does not carry over to another model.</source>
        <translation>Eine Schwelle lässt sich nicht auf ein anderes Modell übertragen.</translation>
    </message>
    <message>
        <source>No row states an intent, so there is nothing to weigh.</source>
        <translation>Keine Zeile nennt einen Intent, es gibt also nichts abzuwägen.</translation>
    </message>
    <message>
        <source>Scoring the pool</source>
        <translation>Pool wird bewertet</translation>
    </message>
    <message>
        <source>%1 searched the open utterances (%2), and weighed those that may be in the target (%3). Each pick should prevent the most errors, given the picks before it.</source>
        <translation>%1 hat die offenen Äußerungen (%2) durchsucht und die abgewogen, die im Ziel liegen könnten (%3). Jede gewählte soll nach den vorigen die meisten Fehler verhindern.</translation>
    </message>
    <message>
        <source>%1 drew at random from the open utterances (%2).</source>
        <translation>%1 hat zufällig aus den offenen Äußerungen (%2) gezogen.</translation>
    </message>
    <message>
        <source>%1 scored every open utterance (%2), and its filter kept %3.</source>
        <translation>%1 hat jede offene Äußerung (%2) bewertet, und der Filter behielt %3.</translation>
    </message>
    <message>
        <source>%1 of the 3 classifiers put it in the target (logistic %2, squared %3, hinge %4; 0 is the boundary).</source>
        <translation>Klassifikatoren, die sie im Ziel sehen: %1 von 3 (logistisch %2, quadratisch %3, Hinge %4; 0 ist die Grenze).</translation>
    </message>
    <message>
        <source>It is probably in the target, but a model trained on the labels so far would turn it away, or nearly. Its label should bring in others with the same words.</source>
        <translation>Sie liegt wohl im Ziel, aber ein mit den bisherigen Labels trainiertes Modell würde sie abweisen, oder beinahe. Ihr Label dürfte andere mit denselben Wörtern hereinholen.</translation>
    </message>
    <message>
        <source>The model is unsure of its intent, as it is of others with the same words.</source>
        <translation>Das Modell ist bei ihrem Intent unsicher, wie bei anderen mit denselben Wörtern.</translation>
    </message>
    <message>
        <source>The tagger is unsure of its slots, as it is of others with the same words.</source>
        <translation>Der Tagger ist bei ihren Slots unsicher, wie bei anderen mit denselben Wörtern.</translation>
    </message>
    <message>
        <source>Of the rows that were left, it has the most to teach the model.</source>
        <translation>Von den verbliebenen Zeilen kann das Modell aus ihr am meisten lernen.</translation>
    </message>
    <message>
        <source>It was marked unsupported before the target was added, and now looks like the target.</source>
        <translation>Sie wurde als nicht unterstützt markiert, bevor es das Ziel gab, und sieht jetzt nach dem Ziel aus.</translation>
    </message>
    <message>
        <source>Too few rows passed the filter, and this one was among the nearest to passing.</source>
        <translation>Zu wenige Zeilen passierten den Filter, und diese verfehlte ihn mit am knappsten.</translation>
    </message>
    <message>
        <source>It has a keyword, and words that the picks before it lack.</source>
        <translation>Sie enthält ein Stichwort und Wörter, die den zuvor gewählten fehlen.</translation>
    </message>
    <message>
        <source>It has common words that the picks before it lack.</source>
        <translation>Sie enthält häufige Wörter, die den zuvor gewählten fehlen.</translation>
    </message>
    <message>
        <source>The model can hardly choose between two intents for it: its score is %1.</source>
        <translation>Das Modell kann sich bei ihr kaum zwischen zwei Intents entscheiden: Ihr Score ist %1.</translation>
    </message>
    <message>
        <source>It was drawn at random from the %1 that passed the filter.</source>
        <translation>Sie wurde zufällig aus den %1 gezogen, die den Filter passierten.</translation>
    </message>
    <message>
        <source>Its score of %1 is among the %2 lowest of the %3 that passed the filter.</source>
        <translation>Ihr Score von %1 gehört zu den %2 niedrigsten der %3, die den Filter passierten.</translation>
    </message>
    <message>
        <source>No open utterance contains %1, so this is a varied sample of the pool.</source>
        <translation>Keine offene Äußerung enthält %1, daher ist dies eine vielfältige Stichprobe des Pools.</translation>
    </message>
    <message>
        <source>Chosen for variety among the utterances with %1 (%2 of %3).</source>
        <translation>Nach Vielfalt gewählt unter den Äußerungen mit %1 (%2 von %3).</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln most like those filled the batch.</source>
        <translation>
            <numerusform>Die %Ln ähnlichste füllte den Stapel auf.</numerusform>
            <numerusform>Die %Ln ähnlichsten füllten den Stapel auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool was limited to: %1.</source>
        <translation>Der Pool war eingegrenzt auf: %1.</translation>
    </message>
    <message>
        <source>These rows were sent from the data browser.</source>
        <translation>Diese Zeilen wurden von der Datenseite gesendet.</translation>
    </message>
    <message>
        <source>These are the rows of an intent that is being split. Each keeps its label until it is answered.</source>
        <translation>Dies sind die Zeilen eines Intents, der aufgeteilt wird. Jede behält ihr Label, bis sie beantwortet ist.</translation>
    </message>
    <message>
        <source>This is a stratified sample of all traffic, in random order. Weighted back, it estimates how the model does on live requests.</source>
        <translation>Dies ist eine geschichtete Stichprobe des gesamten Traffics, in zufälliger Reihenfolge. Zurückgewichtet schätzt sie, wie das Modell bei Live-Anfragen abschneidet.</translation>
    </message>
    <message>
        <source>These are the phrasings of a crowd job. Each joins the training data once its judges accept it.</source>
        <translation>Dies sind die Formulierungen eines Crowd-Jobs. Jede kommt in die Trainingsdaten, sobald ihre Beurteiler sie annehmen.</translation>
    </message>
    <message numerus="yes">
        <source>These are varied rows of a cluster of about %Ln utterance(s) that fitted no known intent. Its typical phrases are %1.</source>
        <translation>
            <numerusform>Dies sind vielfältige Zeilen eines Clusters von etwa %Ln Äußerung, der zu keinem bekannten Intent passte. Seine typischen Phrasen sind %1.</numerusform>
            <numerusform>Dies sind vielfältige Zeilen eines Clusters von etwa %Ln Äußerungen, der zu keinem bekannten Intent passte. Seine typischen Phrasen sind %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>These rows were sent to you. When you are done, close this file and send it back.</source>
        <translation>Diese Zeilen wurden Ihnen gesendet. Wenn Sie fertig sind, schließen Sie diese Datei und senden sie zurück.</translation>
    </message>
    <message>
        <source>This is a qualifying round: the labels of its rows are known, and the answers change none.</source>
        <translation>Dies ist eine Qualifikationsrunde: Die Labels ihrer Zeilen sind bekannt, und die Antworten ändern keines.</translation>
    </message>
    <message>
        <source>There are hardly any labels outside the target, so a sample of the pool stood in for them.</source>
        <translation>Außerhalb des Ziels gibt es kaum Labels, daher diente eine Stichprobe des Pools als Ersatz.</translation>
    </message>
    <message>
        <source>With hardly any labels outside the target there is no boundary to learn, so what is worded like the labels counted as inside.</source>
        <translation>Mit kaum Labels außerhalb des Ziels gibt es keine Grenze zu lernen, daher zählte zum Ziel, was wie die gelabelten Zeilen formuliert ist.</translation>
    </message>
    <message>
        <source>With hardly any labels outside the target there is no boundary to learn, so these are the utterances that are hardest to place among its intents.</source>
        <translation>Mit kaum Labels außerhalb des Ziels gibt es keine Grenze zu lernen, daher sind dies die Äußerungen, die seinen Intents am schwersten zuzuordnen sind.</translation>
    </message>
    <message>
        <source>None of the %1 is worded like the labels.</source>
        <translation>Keine der %1 ist wie die gelabelten Zeilen formuliert.</translation>
    </message>
    <message>
        <source>Only those worded like the labels were considered (%1 of %2).</source>
        <translation>Berücksichtigt wurde nur, was wie die gelabelten Zeilen formuliert ist (%1 von %2).</translation>
    </message>
    <message>
        <source>The target has no labels yet, so this is a varied sample of the pool. Keywords would narrow it.</source>
        <translation>Das Ziel hat noch keine Labels, daher ist dies eine vielfältige Stichprobe des Pools. Stichwörter würden sie eingrenzen.</translation>
    </message>
    <message>
        <source>The target has no slots, so the CRF played no part.</source>
        <translation>Das Ziel hat keine Slots, daher spielte das CRF keine Rolle.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln nearest to passing filled the batch.</source>
        <translation>
            <numerusform>Die %Ln, die den Filter am knappsten verfehlte, füllte den Stapel auf.</numerusform>
            <numerusform>Die %Ln, die den Filter am knappsten verfehlten, füllten den Stapel auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It opens with %Ln request(s) marked unsupported before the target was added.</source>
        <translation>
            <numerusform>Er beginnt mit %Ln Anfrage, die als nicht unterstützt markiert wurde, bevor es das Ziel gab.</numerusform>
            <numerusform>Er beginnt mit %Ln Anfragen, die als nicht unterstützt markiert wurden, bevor es das Ziel gab.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pool had no more to give.</source>
        <translation>Der Pool gab nicht mehr her.</translation>
    </message>
    <message>
        <source>No more were within the limits.</source>
        <translation>Mehr lagen nicht in den Grenzen.</translation>
    </message>
    <message>
        <source>The tagger is %1 sure of its slots.</source>
        <translation>Der Tagger ist sich ihrer Slots zu %1 sicher.</translation>
    </message>
    <message>
        <source>Finding the target in the pool</source>
        <translation>Ziel wird im Pool gesucht</translation>
    </message>
    <message>
        <source>Choosing the batch</source>
        <translation>Stapel wird ausgewählt</translation>
    </message>
    <message>
        <source>Probably in the target, and should prevent the most errors on the rest of it.</source>
        <translation>Wohl im Ziel, und dürfte in dessen Rest die meisten Fehler verhindern.</translation>
    </message>
    <message>
        <source>Probably in the target, and least certain in domain and slots.</source>
        <translation>Wohl im Ziel, und bei Domäne und Slots am unsichersten.</translation>
    </message>
    <message>
        <source>Probably in the target, and nearest to its boundary on average.</source>
        <translation>Wohl im Ziel, und im Mittel seiner Grenze am nächsten.</translation>
    </message>
    <message>
        <source>Probably in the target, and near its boundary for all three classifiers.</source>
        <translation>Wohl im Ziel, und für alle drei Klassifikatoren nahe seiner Grenze.</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and least certain in domain and slots.</source>
        <translation>Unter den Klassifikatoren strittig, und bei Domäne und Slots am unsichersten.</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and nearest to the boundary on average.</source>
        <translation>Unter den Klassifikatoren strittig, und im Mittel der Grenze am nächsten.</translation>
    </message>
    <message>
        <source>Disputed by the classifiers, and near the boundary for all three.</source>
        <translation>Unter den Klassifikatoren strittig, und für alle drei nahe der Grenze.</translation>
    </message>
    <message>
        <source>Only just in the target, according to one logistic classifier.</source>
        <translation>Nur knapp im Ziel, laut einem logistischen Klassifikator.</translation>
    </message>
    <message>
        <source>Random, among those that the model puts in the target.</source>
        <translation>Zufällig, aus denen, die das Modell im Ziel sieht.</translation>
    </message>
    <message>
        <source>Random, from the whole pool.</source>
        <translation>Zufällig, aus dem ganzen Pool.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. Use one of this machine&apos;s, such as 127.0.0.1.</source>
        <translation>„%1“ ist keine IP-Adresse. Verwenden Sie eine dieses Rechners, etwa 127.0.0.1.</translation>
    </message>
    <message>
        <source>A port is a number from 0 to 65535.</source>
        <translation>Ein Port ist eine Zahl von 0 bis 65535.</translation>
    </message>
    <message>
        <source>Port %1 is in use. Stop the server that has it, or choose another.</source>
        <translation>Port %1 ist belegt. Stoppen Sie den Server, der ihn nutzt, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3</source>
        <translation>Lauschen auf Port %1 von %2 ist nicht möglich: %3</translation>
    </message>
    <message>
        <source>“%1” must be a string.</source>
        <translation>„%1“ muss eine Zeichenkette sein.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss eines von diesen sein: %2.</translation>
    </message>
    <message>
        <source>“lease” must be the number that came with the task.</source>
        <translation>„lease“ muss die Zahl sein, die mit der Aufgabe kam.</translation>
    </message>
    <message>
        <source>The request cannot be read: %1.</source>
        <translation>Die Anfrage ist nicht lesbar: %1.</translation>
    </message>
    <message>
        <source>There is no batch %1, or it was discarded.</source>
        <translation>Stapel %1 gibt es nicht, oder er wurde verworfen.</translation>
    </message>
    <message>
        <source>A long edit of %1 is running elsewhere. Try again when it has finished.</source>
        <translation>Anderswo läuft eine lange Änderung an %1. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>Der Datenträger mit %1 ist voll.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Restore it from a backup.</source>
        <translation>%1 ist beschädigt (%2). Stellen Sie das Projekt aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1 ist nicht verwendbar: %2.</translation>
    </message>
    <message>
        <source>That is no address of a project. Write it as postgresql://LOGIN@HOST/DATABASE, and characters such as / ? # in a password as %2F %3F %23.</source>
        <translation>Das ist keine Projektadresse. Schreiben Sie sie als postgresql://LOGIN@HOST/DATENBANK, und Zeichen wie / ? # in einem Passwort als %2F %3F %23.</translation>
    </message>
    <message>
        <source>The connection to %1 is lost.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>Qt’s driver for PostgreSQL is not installed. In Debian it is libqt6sql6-psql.</source>
        <translation>Der Qt-Treiber für PostgreSQL ist nicht installiert. In Debian heißt er libqt6sql6-psql.</translation>
    </message>
    <message>
        <source>%1 needs your password.</source>
        <translation>%1 verlangt Ihr Passwort.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2.</source>
        <translation>Keine Verbindung zu %1 möglich: %2.</translation>
    </message>
    <message>
        <source>Another machine must prove its name with a certificate. If your own authority signed it, add ?sslrootcert=FILE to the address.</source>
        <translation>Ein anderer Rechner muss seinen Namen mit einem Zertifikat nachweisen. Hat Ihre eigene Zertifizierungsstelle es signiert, ergänzen Sie die Adresse um ?sslrootcert=FILE.</translation>
    </message>
    <message>
        <source>Only a lead can do that, and “%1” is an annotator.</source>
        <translation>Das kann nur die Leitung, und „%1“ ist Annotator.</translation>
    </message>
    <message>
        <source>The server has no login “%1”. Its administrator can make one with createuser.</source>
        <translation>Der Server hat keinen Login „%1“. Sein Administrator kann mit createuser einen anlegen.</translation>
    </message>
    <message>
        <source>The login “%1” may not do that in %2: %3.</source>
        <translation>Der Login „%1“ darf das in %2 nicht: %3.</translation>
    </message>
    <message>
        <source>%1 is read-only.</source>
        <translation>%1 ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 oder der zugehörige Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Enrichment %1</source>
        <translation>Anreicherung %1</translation>
    </message>
    <message>
        <source>%1 cannot be brought up to date, because it refers to rows that it lacks.</source>
        <translation>%1 lässt sich nicht aktualisieren, da es auf fehlende Zeilen verweist.</translation>
    </message>
    <message>
        <source>%1 is not a backup of a Gleaner project.</source>
        <translation>%1 ist keine Sicherung eines Gleaner-Projekts.</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it to a new project.</source>
        <translation>%1 ist eine Sicherung. Stellen Sie sie als neues Projekt wieder her.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Gleaner: its format is version %2, and this one reads up to %3.</source>
        <translation>%1 wurde mit einem neueren Gleaner gespeichert: Das Format hat Version %2, und dieser Gleaner liest bis %3.</translation>
    </message>
    <message>
        <source>%1 has been moved, and takes no more changes. Go on in %2.</source>
        <translation>%1 wurde verschoben und nimmt keine Änderungen mehr an. Arbeiten Sie in %2 weiter.</translation>
    </message>
    <message>
        <source>Another program cleared this import away while it ran. Try again.</source>
        <translation>Ein anderes Programm hat diesen Import entfernt, während er lief. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Only a lead can do that.</source>
        <translation>Das kann nur die Leitung.</translation>
    </message>
    <message>
        <source>That row is no longer in the project. It was purged.</source>
        <translation>Diese Zeile ist nicht mehr im Projekt. Sie wurde getilgt.</translation>
    </message>
    <message>
        <source>The project holds a damaged span.</source>
        <translation>Das Projekt enthält eine beschädigte Textstelle.</translation>
    </message>
    <message>
        <source>An earlier import was undone while this one ran. Try again.</source>
        <translation>Ein früherer Import wurde rückgängig gemacht, während dieser lief. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The rows are gone, but another program is reading %1, so its bytes are not wiped yet. Close that program, and open the project again.</source>
        <translation>Die Zeilen sind entfernt, aber ein anderes Programm liest %1, daher sind die Bytes noch nicht überschrieben. Schließen Sie das Programm und öffnen Sie das Projekt erneut.</translation>
    </message>
    <message>
        <source>%1 already holds a project. A new project never replaces one.</source>
        <translation>%1 enthält schon ein Projekt. Ein neues Projekt ersetzt nie ein anderes.</translation>
    </message>
    <message>
        <source>%1 has the encoding %2. Create the database with UTF8.</source>
        <translation>%1 hat die Kodierung %2. Legen Sie die Datenbank mit UTF8 an.</translation>
    </message>
    <message>
        <source>The database %1 holds no project.</source>
        <translation>Die Datenbank %1 enthält kein Projekt.</translation>
    </message>
    <message>
        <source>The login “%1” is not in the team of %2. A lead can add it.</source>
        <translation>Der Login „%1“ gehört nicht zum Team von %2. Die Leitung kann ihn hinzufügen.</translation>
    </message>
    <message>
        <source>The login “%2” must be the first to open %1 with this version.</source>
        <translation>Der Login „%2“ muss %1 als Erster mit dieser Version öffnen.</translation>
    </message>
    <message>
        <source>The rows are gone, but the server’s files of %1 are not wiped yet. That happens when the login “%2” opens the project.</source>
        <translation>Die Zeilen sind entfernt, aber die Serverdateien von %1 sind noch nicht bereinigt. Das geschieht, wenn der Login „%2“ das Projekt öffnet.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>Interner Fehler: %1</translation>
    </message>
    <message>
        <source>Cannot write to the folder %1.</source>
        <translation>In den Ordner %1 lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>The Unicode library failed: %1</source>
        <translation>Fehler in der Unicode-Bibliothek: %1</translation>
    </message>
    <message>
        <source>… and %L1 more.</source>
        <translation>… und %L1 weitere.</translation>
    </message>
    <message>
        <source>A report&apos;s name ends in .html, and %1 does not.</source>
        <translation>Der Name eines Berichts endet auf .html, %1 aber nicht.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>Written by Gleaner on %1.</source>
        <translation>Erstellt von Gleaner am %1.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Rows that are right</source>
        <translation>Richtige Zeilen</translation>
    </message>
    <message>
        <source>Errors: the stronger, the more</source>
        <translation>Fehler: je kräftiger, desto mehr</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Richtig: %1</translation>
    </message>
    <message>
        <source>Errors: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>A chart is saved as .png, .svg or .csv, and a table as .csv.</source>
        <translation>Ein Diagramm wird als .png, .svg oder .csv gespeichert, eine Tabelle als .csv.</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Tick &amp;all shown</source>
        <translation>&amp;Alle gezeigten anhaken</translation>
    </message>
    <message>
        <source>&amp;Untick all shown</source>
        <translation>A&amp;lle gezeigten abwählen</translation>
    </message>
    <message>
        <source>Tick what a person would ask for. You can rename them afterwards.</source>
        <translation>Haken Sie an, worum ein Mensch bitten würde. Umbenennen können Sie später.</translation>
    </message>
    <message>
        <source>What was left out</source>
        <translation>Was ausgelassen wurde</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln intent(s)</source>
        <translation>
            <numerusform>%Ln Intent hinzufügen</numerusform>
            <numerusform>%Ln Intents hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the job called? Workers do not see its name.</source>
        <translation>Wie heißt der Job? Die Worker sehen den Namen nicht.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Invitation links</source>
        <translation>Einladungslinks</translation>
    </message>
    <message>
        <source>Send each worker one of these. Copy them now: they cannot be shown again.</source>
        <translation>Senden Sie jedem Worker einen davon. Kopieren Sie sie jetzt: Sie lassen sich nicht erneut anzeigen.</translation>
    </message>
    <message>
        <source>Copy all and close</source>
        <translation>Alle kopieren und schließen</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Neuer Job</translation>
    </message>
    <message>
        <source>Copy the job</source>
        <translation>Job kopieren</translation>
    </message>
    <message>
        <source>renaming the job</source>
        <translation>Umbenennen des Jobs</translation>
    </message>
    <message>
        <source>Rename the job</source>
        <translation>Job umbenennen</translation>
    </message>
    <message>
        <source>What is the job called?</source>
        <translation>Wie heißt der Job?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove the draft “%1”? This cannot be undone.</source>
        <translation>Den Entwurf „%1“ entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Start a pilot</source>
        <translation>Pilotlauf starten</translation>
    </message>
    <message>
        <source>The job asks for so many phrasings and has them judged. Then you can read them, pause, revise the instructions, and go on.</source>
        <translation>Der Job fordert so viele Formulierungen an und lässt sie beurteilen. Dann können Sie sie lesen, pausieren, die Anleitung überarbeiten und fortfahren.</translation>
    </message>
    <message>
        <source>&amp;Phrasings</source>
        <translation>&amp;Formulierungen</translation>
    </message>
    <message>
        <source>Close the job? Workers are told not to come back. Its accepted phrasings stay.</source>
        <translation>Den Job schließen? Die Worker erfahren, dass sie nicht wiederkommen sollen. Die angenommenen Formulierungen bleiben.</translation>
    </message>
    <message>
        <source>Close the job</source>
        <translation>Job schließen</translation>
    </message>
    <message>
        <source>Invite workers</source>
        <translation>Worker einladen</translation>
    </message>
    <message>
        <source>Each link lets one worker in, who then needs no id.</source>
        <translation>Jeder Link lässt einen Worker ein, der dann keine ID braucht.</translation>
    </message>
    <message>
        <source>&amp;Links</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>Make the links</source>
        <translation>Links erzeugen</translation>
    </message>
    <message>
        <source>Verify a code</source>
        <translation>Code überprüfen</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>Abschlusscode</translation>
    </message>
    <message>
        <source>Paste the completion code that a worker gave</source>
        <translation>Abschlusscode eines Workers einfügen</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile nach %1 exportiert.</numerusform>
            <numerusform>%Ln Zeilen nach %1 exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>writing-tasks</source>
        <translation>schreibaufgaben</translation>
    </message>
    <message>
        <source>judging-tasks</source>
        <translation>urteilsaufgaben</translation>
    </message>
    <message>
        <source>payments</source>
        <translation>zahlungen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Comma-separated table (*.csv)</source>
        <translation>Kommagetrennte Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>The file’s first rows</source>
        <translation>Die ersten Zeilen der Datei</translation>
    </message>
    <message>
        <source>Seconds taken</source>
        <translation>Dauer in Sekunden</translation>
    </message>
    <message>
        <source>Or else the intent</source>
        <translation>Sonst der Intent</translation>
    </message>
    <message>
        <source>Another &amp;answer</source>
        <translation>Weitere &amp;Antwort</translation>
    </message>
    <message>
        <source>Which column holds what? An answer is a phrasing or a judgment, and its task is the one that Gleaner exported. A phrasing without a task needs an intent.</source>
        <translation>Welche Spalte enthält was? Eine Antwort ist eine Formulierung oder ein Urteil, und ihre Aufgabe ist die von Gleaner exportierte. Eine Formulierung ohne Aufgabe braucht einen Intent.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>to the task</source>
        <translation>zur Aufgabe</translation>
    </message>
    <message>
        <source>Writing, for this intent</source>
        <translation>Schreiben, für diesen Intent</translation>
    </message>
    <message>
        <source>Empty it to go back to the instructions for all intents.</source>
        <translation>Leeren, um zur Anleitung für alle Intents zurückzukehren.</translation>
    </message>
    <message>
        <source>Writing, for intents without their own</source>
        <translation>Schreiben, für Intents ohne eigene Anleitung</translation>
    </message>
    <message>
        <source>The consent that workers give first</source>
        <translation>Die Einwilligung, die Worker zuerst geben</translation>
    </message>
    <message>
        <source>The fewest characters that must differ, with the values masked. 0 turns it off.</source>
        <translation>So viele Zeichen müssen bei maskierten Werten mindestens abweichen. 0 schaltet das aus.</translation>
    </message>
    <message>
        <source>Distance from the example</source>
        <translation>Abstand zum Beispiel</translation>
    </message>
    <message>
        <source>Distance from earlier phrasings</source>
        <translation>Abstand zu früheren Formulierungen</translation>
    </message>
    <message>
        <source>Check the language</source>
        <translation>Sprache prüfen</translation>
    </message>
    <message>
        <source>Questions…</source>
        <translation>Fragen…</translation>
    </message>
    <message>
        <source>With known answers</source>
        <translation>Mit bekannter Antwort</translation>
    </message>
    <message>
        <source>Questions to qualify</source>
        <translation>Fragen zur Qualifikation</translation>
    </message>
    <message>
        <source>Share right to pass</source>
        <translation>Anteil zum Bestehen</translation>
    </message>
    <message>
        <source>Hidden checks in 100 judgments</source>
        <translation>Verdeckte Kontrollen je 100 Urteile</translation>
    </message>
    <message>
        <source>Stop judging once the outcome is certain</source>
        <translation>Beurteilen beenden, sobald das Ergebnis feststeht</translation>
    </message>
    <message>
        <source>Weigh each vote by its judge’s reliability</source>
        <translation>Stimmen nach Zuverlässigkeit gewichten</translation>
    </message>
    <message>
        <source>Most tasks for one worker</source>
        <translation>Max. Aufgaben je Worker</translation>
    </message>
    <message>
        <source>Minutes for one task</source>
        <translation>Minuten je Aufgabe</translation>
    </message>
    <message>
        <source>After that, the task goes to someone else.</source>
        <translation>Danach geht die Aufgabe an jemand anderen.</translation>
    </message>
    <message>
        <source>Only with an invitation</source>
        <translation>Nur mit Einladung</translation>
    </message>
    <message>
        <source>Validators</source>
        <translation>Validatoren</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Judges</source>
        <translation>Beurteiler</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 und %n weitere Datei</numerusform>
            <numerusform>%1 und %n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Labelled rows train, and the others join the pool.</source>
        <translation>Gelabelte Zeilen gehen ins Training, die übrigen in den Pool.</translation>
    </message>
    <message>
        <source>To select from. Any labels are kept as another model&apos;s guesses.</source>
        <translation>Zum Auswählen. Vorhandene Labels bleiben als Vermutungen eines anderen Modells erhalten.</translation>
    </message>
    <message>
        <source>Labelled rows that you trust.</source>
        <translation>Gelabelte Zeilen, denen Sie vertrauen.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Labelled rows to measure on. They are never selected.</source>
        <translation>Gelabelte Zeilen zum Messen. Sie werden nie ausgewählt.</translation>
    </message>
    <message>
        <source>Out of scope</source>
        <translation>Themenfremd</translation>
    </message>
    <message>
        <source>Test rows that fit no intent, which the bot should turn down.</source>
        <translation>Testzeilen, die zu keinem Intent passen und die der Bot abweisen soll.</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negative</translation>
    </message>
    <message>
        <source>Unsupported requests and fragments.</source>
        <translation>Nicht unterstützte Anfragen und Fragmente.</translation>
    </message>
    <message>
        <source>People&apos;s work</source>
        <translation>Arbeit von Personen</translation>
    </message>
    <message>
        <source>Annotations, or judgments with a vote. They count as votes.</source>
        <translation>Annotationen, oder Urteile mit Stimme. Sie zählen als Stimmen.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>&amp;Intent</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Gespräch</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>The last 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>The last 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>Letzter Monat</translation>
    </message>
</context>
<context>
    <name>commands</name>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>Proje&amp;kt öffnen…</translation>
    </message>
    <message>
        <source>Open on a &amp;server…</source>
        <translation>Auf &amp;Server öffnen…</translation>
    </message>
    <message>
        <source>Opens the project of a team, which is in a PostgreSQL database.</source>
        <translation>Öffnet das Projekt eines Teams, das in einer PostgreSQL-Datenbank liegt.</translation>
    </message>
    <message>
        <source>Back&amp;ups…</source>
        <translation>Sicher&amp;ungen…</translation>
    </message>
    <message>
        <source>Lists the automatic backups, and restores one as a new project.</source>
        <translation>Listet die automatischen Sicherungen auf und stellt eine als neues Projekt wieder her.</translation>
    </message>
    <message>
        <source>Snaps&amp;hots…</source>
        <translation>Snaps&amp;hots…</translation>
    </message>
    <message>
        <source>Keeps the training data under a name, to compare it and export it again.</source>
        <translation>Hält die Trainingsdaten unter einem Namen fest, zum Vergleichen und erneuten Exportieren.</translation>
    </message>
    <message>
        <source>&amp;Move the project…</source>
        <translation>Projekt &amp;verschieben…</translation>
    </message>
    <message>
        <source>From a file to a server for a team, or from the server back to a file.</source>
        <translation>Aus einer Datei auf einen Server für ein Team, oder vom Server zurück in eine Datei.</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>&amp;Demo ausprobieren</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>A bot&apos;s project, a corpus, or every file in it.</source>
        <translation>Das Projekt eines Bots, ein Korpus oder jede Datei darin.</translation>
    </message>
    <message>
        <source>I&amp;mports…</source>
        <translation>I&amp;mporte…</translation>
    </message>
    <message>
        <source>Lists the imports, to undo or redo any one of them.</source>
        <translation>Listet die Importe auf, um einzelne rückgängig zu machen oder zu wiederholen.</translation>
    </message>
    <message>
        <source>Lists of &amp;values…</source>
        <translation>&amp;Wertelisten…</translation>
    </message>
    <message>
        <source>Gives the model known values of slots, such as your cities or products.</source>
        <translation>Gibt dem Modell bekannte Werte von Slots, etwa Ihre Städte oder Produkte.</translation>
    </message>
    <message>
        <source>Chec&amp;k the project…</source>
        <translation>Projekt &amp;überprüfen…</translation>
    </message>
    <message>
        <source>Verifies the stored data, and names what is damaged.</source>
        <translation>Überprüft die gespeicherten Daten und nennt, was beschädigt ist.</translation>
    </message>
    <message>
        <source>Export the &amp;training data…</source>
        <translation>&amp;Trainingsdaten exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;untested training data…</source>
        <translation>Trainingsdaten ohne Testte&amp;xte exportieren…</translation>
    </message>
    <message>
        <source>Without the texts that are test rows too, for a model that you will measure.</source>
        <translation>Ohne die Texte, die auch Testzeilen sind, für ein Modell, das Sie messen wollen.</translation>
    </message>
    <message>
        <source>Export the t&amp;est rows…</source>
        <translation>Test&amp;zeilen exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;negatives…</source>
        <translation>Ne&amp;gative exportieren…</translation>
    </message>
    <message>
        <source>Export the open &amp;pool…</source>
        <translation>Offenen &amp;Pool exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;annotations…</source>
        <translation>&amp;Annotationen exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;judgments…</source>
        <translation>U&amp;rteile exportieren…</translation>
    </message>
    <message>
        <source>Write &amp;back to the bot…</source>
        <translation>In den Bot zurü&amp;ckschreiben…</translation>
    </message>
    <message>
        <source>Shows what would change in an imported bot&apos;s files, and then changes that.</source>
        <translation>Zeigt, was sich in den Dateien eines importierten Bots ändern würde, und ändert es dann.</translation>
    </message>
    <message>
        <source>&amp;Send the batch as a file…</source>
        <translation>Stapel als Datei s&amp;enden…</translation>
    </message>
    <message>
        <source>For a labelling tool, or for someone who has no access to the project.</source>
        <translation>Für ein Labeling-Tool oder für jemanden ohne Zugang zum Projekt.</translation>
    </message>
    <message>
        <source>Set the batch&apos;s polic&amp;y…</source>
        <translation>Stape&amp;lregeln festlegen…</translation>
    </message>
    <message>
        <source>How many people answer each row, who, and when a label is accepted.</source>
        <translation>Wie viele Personen jede Zeile beantworten, wer, und wann ein Label angenommen wird.</translation>
    </message>
    <message>
        <source>&amp;Work as someone else…</source>
        <translation>Als andere Person &amp;fortfahren…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Pro&amp;jekt schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find rows</source>
        <translation>Zeilen &amp;suchen</translation>
    </message>
    <message>
        <source>Find new &amp;intents…</source>
        <translation>Neue &amp;Intents finden…</translation>
    </message>
    <message>
        <source>Shows the clusters of the pool that fit no known intent.</source>
        <translation>Zeigt die Cluster des Pools, die zu keinem bekannten Intent passen.</translation>
    </message>
    <message>
        <source>Command &amp;palette…</source>
        <translation>Befehls&amp;palette…</translation>
    </message>
    <message>
        <source>Show the &amp;project</source>
        <translation>Pro&amp;jekt zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;desk</source>
        <translation>&amp;Arbeitsplatz zeigen</translation>
    </message>
    <message>
        <source>Show the d&amp;ata</source>
        <translation>&amp;Daten zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;schema</source>
        <translation>&amp;Schema zeigen</translation>
    </message>
    <message>
        <source>Show the re&amp;view queue</source>
        <translation>D&amp;urchsicht zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;team</source>
        <translation>&amp;Team zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;inbox</source>
        <translation>E&amp;ingang zeigen</translation>
    </message>
    <message>
        <source>Show the res&amp;ults</source>
        <translation>&amp;Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;crowd</source>
        <translation>&amp;Crowd zeigen</translation>
    </message>
    <message>
        <source>Show the audit o&amp;f the labels</source>
        <translation>Prü&amp;fung der Labels zeigen</translation>
    </message>
    <message>
        <source>Build a &amp;test set…</source>
        <translation>&amp;Testset erstellen…</translation>
    </message>
    <message>
        <source>Import another &amp;model&apos;s predictions…</source>
        <translation>Vorhersagen eines anderen &amp;Modells importieren…</translation>
    </message>
    <message>
        <source>Write a &amp;report…</source>
        <translation>&amp;Bericht schreiben…</translation>
    </message>
    <message>
        <source>&amp;New job…</source>
        <translation>&amp;Neuer Job…</translation>
    </message>
    <message>
        <source>Cop&amp;y the job…</source>
        <translation>Job &amp;kopieren…</translation>
    </message>
    <message>
        <source>Rena&amp;me the job…</source>
        <translation>Job &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Remove the &amp;draft…</source>
        <translation>Entwur&amp;f entfernen…</translation>
    </message>
    <message>
        <source>Add intents from an Open&amp;API file…</source>
        <translation>Intents aus Open&amp;API-Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add intents from the sc&amp;hema…</source>
        <translation>Intents aus dem Sc&amp;hema hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Type an intent…</source>
        <translation>Intent ein&amp;geben…</translation>
    </message>
    <message>
        <source>&amp;Start the job</source>
        <translation>Job &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Resume the job</source>
        <translation>Job f&amp;ortsetzen</translation>
    </message>
    <message>
        <source>Asks for everything that is still missing, also after a pilot.</source>
        <translation>Fordert alles an, was noch fehlt, auch nach einem Pilotlauf.</translation>
    </message>
    <message>
        <source>Start a pi&amp;lot…</source>
        <translation>Pi&amp;lotlauf starten…</translation>
    </message>
    <message>
        <source>Asks for only a few phrasings.</source>
        <translation>Fordert nur wenige Formulierungen an.</translation>
    </message>
    <message>
        <source>&amp;Pause the job</source>
        <translation>Job &amp;pausieren</translation>
    </message>
    <message>
        <source>&amp;Close the job…</source>
        <translation>Job s&amp;chließen…</translation>
    </message>
    <message>
        <source>Start the ser&amp;ver</source>
        <translation>Ser&amp;ver starten</translation>
    </message>
    <message>
        <source>Stop the server</source>
        <translation>Server stoppen</translation>
    </message>
    <message>
        <source>Copy the lin&amp;k</source>
        <translation>Link kopie&amp;ren</translation>
    </message>
    <message>
        <source>&amp;Open the link</source>
        <translation>Link &amp;öffnen</translation>
    </message>
    <message>
        <source>Shows the job in your browser, as a worker gets it.</source>
        <translation>Zeigt den Job in Ihrem Browser so, wie ein Worker ihn sieht.</translation>
    </message>
    <message>
        <source>Invite workers…</source>
        <translation>Worker einladen…</translation>
    </message>
    <message>
        <source>Makes links that each let one worker in.</source>
        <translation>Erzeugt Links, die je einen Worker einlassen.</translation>
    </message>
    <message>
        <source>Veri&amp;fy a code…</source>
        <translation>Co&amp;de überprüfen…</translation>
    </message>
    <message>
        <source>Export the &amp;writing tasks…</source>
        <translation>Schrei&amp;baufgaben exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;judging tasks…</source>
        <translation>Ur&amp;teilsaufgaben exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import results…</source>
        <translation>Ergebnisse &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport the payments…</source>
        <translation>&amp;Zahlungen exportieren…</translation>
    </message>
    <message>
        <source>Check a sample</source>
        <translation>Stichprobe prüfen</translation>
    </message>
    <message>
        <source>Your answers on some phrasings measure the accuracy before and after validation.</source>
        <translation>Ihre Antworten zu einigen Formulierungen messen die Genauigkeit vor und nach der Validierung.</translation>
    </message>
    <message>
        <source>&amp;Enrich the training data</source>
        <translation>Trainingsdaten anr&amp;eichern</translation>
    </message>
    <message>
        <source>S&amp;ystem theme</source>
        <translation>S&amp;ystemdesign</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>Dun&amp;kles Design</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>K&amp;leinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Normal text size</source>
        <translation>&amp;Normale Schriftgröße</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Tasten…</translation>
    </message>
    <message>
        <source>&amp;About Gleaner</source>
        <translation>Über &amp;Gleaner</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Unsupported</source>
        <translation>Nicht &amp;unterstützt</translation>
    </message>
    <message>
        <source>A real request that no domain serves. It becomes a negative.</source>
        <translation>Eine echte Anfrage, die keine Domäne bedient. Sie wird zum Negativ.</translation>
    </message>
    <message>
        <source>&amp;Junk</source>
        <translation>Mü&amp;ll</translation>
    </message>
    <message>
        <source>A fragment or noise. It becomes a negative.</source>
        <translation>Ein Fragment oder Rauschen. Es wird zum Negativ.</translation>
    </message>
    <message>
        <source>Select the word to the right</source>
        <translation>Wort rechts auswählen</translation>
    </message>
    <message>
        <source>Select the word to the left</source>
        <translation>Wort links auswählen</translation>
    </message>
    <message>
        <source>Select the first word</source>
        <translation>Erstes Wort auswählen</translation>
    </message>
    <message>
        <source>Select the last word</source>
        <translation>Letztes Wort auswählen</translation>
    </message>
    <message>
        <source>Select the next span</source>
        <translation>Nächste Textstelle auswählen</translation>
    </message>
    <message>
        <source>Select the previous span</source>
        <translation>Vorige Textstelle auswählen</translation>
    </message>
    <message>
        <source>Move the end to the right</source>
        <translation>Ende nach rechts schieben</translation>
    </message>
    <message>
        <source>Move the end to the left</source>
        <translation>Ende nach links schieben</translation>
    </message>
    <message>
        <source>Move the start to the right</source>
        <translation>Anfang nach rechts schieben</translation>
    </message>
    <message>
        <source>Move the start to the left</source>
        <translation>Anfang nach links schieben</translation>
    </message>
    <message>
        <source>Extend to the first word</source>
        <translation>Bis zum ersten Wort erweitern</translation>
    </message>
    <message>
        <source>Extend to the last word</source>
        <translation>Bis zum letzten Wort erweitern</translation>
    </message>
    <message>
        <source>Step by character</source>
        <translation>Zeichenweise bewegen</translation>
    </message>
    <message>
        <source>For compounds: keys and the mouse move by character instead of by word.</source>
        <translation>Für Komposita: Tasten und Maus gehen zeichenweise statt wortweise vor.</translation>
    </message>
    <message>
        <source>Remove the selected spans</source>
        <translation>Ausgewählte Textstellen entfernen</translation>
    </message>
    <message>
        <source>Remove all spans</source>
        <translation>Alle Textstellen entfernen</translation>
    </message>
    <message>
        <source>Skip: needs &amp;context</source>
        <translation>Überspringen: &amp;Kontext nötig</translation>
    </message>
    <message>
        <source>Skip: several &amp;intents</source>
        <translation>Überspringen: mehrere &amp;Intents</translation>
    </message>
    <message>
        <source>Skip: other &amp;language</source>
        <translation>Überspringen: &amp;andere Sprache</translation>
    </message>
    <message>
        <source>&amp;Flag…</source>
        <translation>&amp;Melden…</translation>
    </message>
    <message>
        <source>Leaves a comment for the lead.</source>
        <translation>Hinterlässt einen Kommentar für die Leitung.</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Vorige</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Nächste</translation>
    </message>
    <message>
        <source>Go to the side panel, or &amp;back</source>
        <translation>Zur Seitenleiste oder &amp;zurück</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No: intent</source>
        <translation>Nein: Intent</translation>
    </message>
    <message>
        <source>No: slots</source>
        <translation>Nein: Slots</translation>
    </message>
    <message>
        <source>The intent is right, and a span is wrong or missing.</source>
        <translation>Der Intent stimmt, aber eine Textstelle ist falsch oder fehlt.</translation>
    </message>
    <message>
        <source>No: language</source>
        <translation>Nein: Sprache</translation>
    </message>
    <message>
        <source>The utterance is in another language, or makes no sense.</source>
        <translation>Die Äußerung ist in einer anderen Sprache oder ergibt keinen Sinn.</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>Counts neither way, and leaves the row to others or to the lead.</source>
        <translation>Zählt weder dafür noch dagegen und überlässt die Zeile anderen oder der Leitung.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Re&amp;label…</source>
        <translation>&amp;Umlabeln…</translation>
    </message>
    <message>
        <source>Gives the rows one intent, and keeps their spans.</source>
        <translation>Gibt den Zeilen einen Intent und behält ihre Textstellen.</translation>
    </message>
    <message>
        <source>Move to &amp;training</source>
        <translation>Ins &amp;Training verschieben</translation>
    </message>
    <message>
        <source>Move to te&amp;st</source>
        <translation>In den Te&amp;st verschieben</translation>
    </message>
    <message>
        <source>Move to the &amp;negatives</source>
        <translation>Zu den &amp;Negativen verschieben</translation>
    </message>
    <message>
        <source>Move to the p&amp;ool</source>
        <translation>In den &amp;Pool verschieben</translation>
    </message>
    <message>
        <source>Send to a &amp;batch…</source>
        <translation>&amp;An Stapel senden…</translation>
    </message>
    <message>
        <source>Show votes and &amp;history</source>
        <translation>Stimmen und &amp;Verlauf zeigen</translation>
    </message>
    <message>
        <source>&amp;Mark as gold</source>
        <translation>Als &amp;Gold markieren</translation>
    </message>
    <message>
        <source>Their labels become the known answers of hidden checks and qualifying rounds.</source>
        <translation>Ihre Labels werden zu den bekannten Antworten für verdeckte Kontrollen und Qualifikationsrunden.</translation>
    </message>
    <message>
        <source>&amp;Unmark as gold</source>
        <translation>G&amp;old-Markierung aufheben</translation>
    </message>
    <message>
        <source>Take the fla&amp;gs down</source>
        <translation>&amp;Meldungen aufheben</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>The rows no longer train, export or get selected. They can be restored.</source>
        <translation>Die Zeilen werden nicht mehr trainiert, exportiert oder ausgewählt. Sie lassen sich wiederherstellen.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Purge…</source>
        <translation>T&amp;ilgen…</translation>
    </message>
    <message>
        <source>Erases the text from the project for good.</source>
        <translation>Entfernt den Text endgültig aus dem Projekt.</translation>
    </message>
    <message>
        <source>Add a d&amp;omain…</source>
        <translation>&amp;Domäne hinzufügen…</translation>
    </message>
    <message>
        <source>Add an &amp;intent…</source>
        <translation>&amp;Intent hinzufügen…</translation>
    </message>
    <message>
        <source>Add a s&amp;lot…</source>
        <translation>&amp;Slot hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Merge…</source>
        <translation>Zusa&amp;mmenführen…</translation>
    </message>
    <message>
        <source>Mo&amp;ve…</source>
        <translation>&amp;Verschieben…</translation>
    </message>
    <message>
        <source>Moves the intent to another domain.</source>
        <translation>Verschiebt den Intent in eine andere Domäne.</translation>
    </message>
    <message>
        <source>&amp;Split…</source>
        <translation>&amp;Aufteilen…</translation>
    </message>
    <message>
        <source>Adds intents, and sends this one&apos;s rows back to the desk.</source>
        <translation>Fügt Intents hinzu und schickt die Zeilen dieses Intents zurück an den Arbeitsplatz.</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>Show ro&amp;ws</source>
        <translation>&amp;Zeilen zeigen</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Decides on a label that nobody gave.</source>
        <translation>Entscheidet für ein Label, das niemand vergeben hat.</translation>
    </message>
    <message>
        <source>Show the answers</source>
        <translation>Antworten zeigen</translation>
    </message>
    <message>
        <source>You can then decide the row, but no longer vote on it.</source>
        <translation>Sie können die Zeile dann entscheiden, aber nicht mehr darüber abstimmen.</translation>
    </message>
    <message>
        <source>Write a reply</source>
        <translation>Antwort schreiben</translation>
    </message>
    <message>
        <source>Answer the flag</source>
        <translation>Meldung beantworten</translation>
    </message>
    <message>
        <source>Takes the flag down and sends the reply, and leaves the label as it is.</source>
        <translation>Hebt die Meldung auf und sendet die Antwort. Das Label bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Accept the fix</source>
        <translation>Korrektur annehmen</translation>
    </message>
    <message>
        <source>Keep the label</source>
        <translation>Label behalten</translation>
    </message>
    <message>
        <source>The audit leaves the row alone for as long as it has this label.</source>
        <translation>Die Prüfung übergeht die Zeile, solange sie dieses Label hat.</translation>
    </message>
    <message>
        <source>Edit the row…</source>
        <translation>Zeile bearbeiten…</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>It fits</source>
        <translation>Passt</translation>
    </message>
    <message>
        <source>It does not fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>The desk</source>
        <translation>Arbeitsplatz</translation>
    </message>
    <message>
        <source>Editing an utterance</source>
        <translation>Äußerung bearbeiten</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>Beurteilen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Checking a sample</source>
        <translation>Stichprobe prüfen</translation>
    </message>
    <message>
        <source>The audit</source>
        <translation>Prüfung</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AboutDialog</name>
    <message>
        <source>About Gleaner</source>
        <translation>Über Gleaner</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>A workbench for the training data of voice assistants and chatbots, under the MIT licence. Its translations were made by a language model, and no native speaker has reviewed them.</source>
        <translation>Eine Werkbank für die Trainingsdaten von Sprachassistenten und Chatbots, unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AgreementPanel</name>
    <message>
        <source>Confused labels</source>
        <translation>Verwechselte Labels</translation>
    </message>
    <message>
        <source>Agreement by pair</source>
        <translation>Übereinstimmung je Paar</translation>
    </message>
    <message>
        <source>Agreement by intent</source>
        <translation>Übereinstimmung je Intent</translation>
    </message>
    <message>
        <source>Agreement by slot</source>
        <translation>Übereinstimmung je Slot</translation>
    </message>
    <message>
        <source>Rows annotated twice or more</source>
        <translation>Mehrfach annotierte Zeilen</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, intents</source>
        <translation>Krippendorffs Alpha, Intents</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, intents</source>
        <translation>Cohens Kappa, Intents</translation>
    </message>
    <message>
        <source>Span F1, slots</source>
        <translation>Textstellen-F1, Slots</translation>
    </message>
    <message>
        <source>Alpha of the judges</source>
        <translation>Alpha der Beurteiler</translation>
    </message>
    <message>
        <source>Click a pair, or press Enter on it, to see its rows.</source>
        <translation>Klicken Sie auf ein Paar oder drücken Sie dort Enter, um seine Zeilen zu sehen.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AnnotationEditor</name>
    <message>
        <source>Select the words for “%1” first, with ← → or the mouse</source>
        <translation>Wählen Sie zuerst die Wörter für „%1“ aus, mit ← → oder der Maus</translation>
    </message>
    <message>
        <source>Choose an intent before saving</source>
        <translation>Wählen Sie vor dem Speichern einen Intent</translation>
    </message>
    <message>
        <source>Type the slot  ·  Shift+← → moves the end, Ctrl+← → the start  ·  %1 removes  ·  Esc returns to intents</source>
        <translation>Slot tippen  ·  Umschalt+← → schiebt das Ende, Strg+← → den Anfang  ·  %1 entfernt  ·  Esc zu den Intents</translation>
    </message>
    <message>
        <source>Enter accepts  ·  Type the intent  ·  ← → selects words, %1 spans  ·  %2 shows all keys</source>
        <translation>Enter nimmt an  ·  Intent tippen  ·  ← → wählt Wörter, %1 Textstellen  ·  %2 zeigt alle Tasten</translation>
    </message>
    <message>
        <source>By character  ·  %1</source>
        <translation>Zeichenweise  ·  %1</translation>
    </message>
    <message>
        <source>A digit takes a whole reading. What differs from the first stands out.</source>
        <translation>Eine Ziffer übernimmt eine ganze Lesart. Abweichungen von der ersten sind hervorgehoben.</translation>
    </message>
    <message>
        <source>The model is learning from the labels. Its readings will appear here.</source>
        <translation>Das Modell lernt aus den Labels. Seine Lesarten erscheinen dann hier.</translation>
    </message>
    <message>
        <source>The model is ready, and will have readings for the next utterance.</source>
        <translation>Das Modell ist bereit und hat Lesarten für die nächste Äußerung.</translation>
    </message>
    <message>
        <source>Readings appear here once the model has labels to learn from.</source>
        <translation>Lesarten erscheinen hier, sobald das Modell Labels zum Lernen hat.</translation>
    </message>
    <message>
        <source>No intent yet</source>
        <translation>Noch kein Intent</translation>
    </message>
    <message>
        <source>The cluster&apos;s intent</source>
        <translation>Intent des Clusters</translation>
    </message>
    <message>
        <source>Suggested: %L1% for the intent</source>
        <translation>Vorschlag: %L1 % für den Intent</translation>
    </message>
    <message>
        <source>Earlier label</source>
        <translation>Früheres Label</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AuditPage</name>
    <message>
        <source>Mistakes to look for</source>
        <translation>Gesuchte Fehler</translation>
    </message>
    <message>
        <source>Suspect rows, the worst first</source>
        <translation>Verdächtige Zeilen, die schlimmsten zuerst</translation>
    </message>
    <message>
        <source>Intents and spans</source>
        <translation>Intents und Textstellen</translation>
    </message>
    <message>
        <source>Only intents</source>
        <translation>Nur Intents</translation>
    </message>
    <message>
        <source>Only spans</source>
        <translation>Nur Textstellen</translation>
    </message>
    <message>
        <source>the fix of “%1”</source>
        <translation>Korrektur von „%1“</translation>
    </message>
    <message>
        <source>keeping “%1”</source>
        <translation>Behalten von „%1“</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s), the worst first</source>
        <translation>
            <numerusform>%L1 von %Ln Zeile, schlimmste zuerst</numerusform>
            <numerusform>%L1 von %Ln Zeilen, schlimmste zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>Auditing the labels…</source>
        <translation>Labels werden geprüft…</translation>
    </message>
    <message>
        <source>Each training row is compared with what all the others say.</source>
        <translation>Jede Trainingszeile wird mit dem verglichen, was alle anderen besagen.</translation>
    </message>
    <message>
        <source>No audit</source>
        <translation>Keine Prüfung</translation>
    </message>
    <message>
        <source>No label looks wrong</source>
        <translation>Kein Label wirkt falsch</translation>
    </message>
    <message numerus="yes">
        <source>The audit found nothing in %Ln training row(s). The more labels there are, the more it can tell.</source>
        <translation>
            <numerusform>Die Prüfung hat in %Ln Trainingszeile nichts gefunden. Je mehr Labels es gibt, desto mehr erkennt sie.</numerusform>
            <numerusform>Die Prüfung hat in %Ln Trainingszeilen nichts gefunden. Je mehr Labels es gibt, desto mehr erkennt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>No suspect is left</source>
        <translation>Kein Verdachtsfall mehr</translation>
    </message>
    <message>
        <source>Another audit learns from your answers, and may find more.</source>
        <translation>Eine neue Prüfung lernt aus Ihren Antworten und findet vielleicht mehr.</translation>
    </message>
    <message>
        <source>the edit of “%1”</source>
        <translation>Bearbeitung von „%1“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>&amp;Back up now</source>
        <translation>Jetzt &amp;sichern</translation>
    </message>
    <message>
        <source>&amp;Restore as a new project…</source>
        <translation>Als neues Projekt &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Backups of %1</source>
        <translation>Sicherungen von %1</translation>
    </message>
    <message>
        <source>Labels, votes, names and batches are backed up every ten minutes of work, in %1. A restore takes the untouched pool from the project, and changes nothing in it.</source>
        <translation>Labels, Stimmen, Namen und Stapel werden alle zehn Arbeitsminuten in %1 gesichert. Eine Wiederherstellung nimmt den unberührten Pool aus dem Projekt und ändert dort nichts.</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Restore as</source>
        <translation>Wiederherstellen als</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Gleaner-Projekte (*.gleaner)</translation>
    </message>
    <message>
        <source>%1 restored</source>
        <translation>%1 wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BadRowsDialog</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>These are the first %L1.</source>
        <translation>Dies sind die ersten %L1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchCard</name>
    <message>
        <source>%1 s each</source>
        <translation>je %1 s</translation>
    </message>
    <message>
        <source>%1 s each, under a minute left</source>
        <translation>je %1 s, noch unter einer Minute</translation>
    </message>
    <message>
        <source>%1 s each, %L2 min left</source>
        <translation>je %1 s, noch %L2 min</translation>
    </message>
    <message>
        <source>%1 s each, %L2 h left</source>
        <translation>je %1 s, noch %L2 h</translation>
    </message>
    <message>
        <source>Progress of the batch</source>
        <translation>Fortschritt des Stapels</translation>
    </message>
    <message>
        <source>The batch&apos;s utterances</source>
        <translation>Die Äußerungen des Stapels</translation>
    </message>
    <message>
        <source>Batch %1: %2</source>
        <translation>Stapel %1: %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 von %L2 erledigt</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchItemsModel</name>
    <message>
        <source>To judge</source>
        <translation>Zu beurteilen</translation>
    </message>
    <message>
        <source>Taken out</source>
        <translation>Entnommen</translation>
    </message>
    <message>
        <source>Has its votes</source>
        <translation>Genug Stimmen</translation>
    </message>
    <message>
        <source>Labelled elsewhere</source>
        <translation>Anderswo gelabelt</translation>
    </message>
    <message>
        <source>Not for you</source>
        <translation>Nicht für Sie</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Äußerung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>qualifying round</source>
        <translation>Qualifikationsrunde</translation>
    </message>
    <message>
        <source>test set from the traffic</source>
        <translation>Testset aus dem Traffic</translation>
    </message>
    <message>
        <source>chosen by hand</source>
        <translation>von Hand gewählt</translation>
    </message>
    <message>
        <source>%1 (test rows)</source>
        <translation>%1 (Testzeilen)</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchPanel</name>
    <message>
        <source>&amp;Blind</source>
        <translation>B&amp;lind</translation>
    </message>
    <message>
        <source>&amp;Policy…</source>
        <translation>Re&amp;geln…</translation>
    </message>
    <message>
        <source>Send as a fi&amp;le…</source>
        <translation>Als Datei se&amp;nden…</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>Ver&amp;werfen…</translation>
    </message>
    <message>
        <source>Ta&amp;g this batch</source>
        <translation>Sta&amp;pel taggen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>Für Sie</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>The batch&apos;s utterances</source>
        <translation>Die Äußerungen des Stapels</translation>
    </message>
    <message>
        <source>The desk shows no suggestions, similar rows or earlier labels for this batch.</source>
        <translation>Der Arbeitsplatz zeigt für diesen Stapel keine Vorschläge, ähnlichen Zeilen oder früheren Labels.</translation>
    </message>
    <message>
        <source>%L1 of %L2 by you</source>
        <translation>%L1 von %L2 durch Sie</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>No batches yet. Choose targets and select one, and it will appear here.</source>
        <translation>Noch keine Stapel. Haken Sie Ziele an und wählen Sie einen aus, dann erscheint er hier.</translation>
    </message>
    <message>
        <source>No batches yet. The lead selects them.</source>
        <translation>Noch keine Stapel. Die Leitung wählt sie aus.</translation>
    </message>
    <message>
        <source>It took %L1 s.</source>
        <translation>Das dauerte %L1 s.</translation>
    </message>
    <message>
        <source>Its labels become test rows.</source>
        <translation>Seine Labels werden zu Testzeilen.</translation>
    </message>
    <message>
        <source>A qualifying round has no policy.</source>
        <translation>Eine Qualifikationsrunde hat keine Regeln.</translation>
    </message>
    <message>
        <source>There is no batch yet. Select one first.</source>
        <translation>Es gibt noch keinen Stapel. Wählen Sie zuerst einen aus.</translation>
    </message>
    <message>
        <source>Discard batch %1? Its unlabelled utterances return to the pool, and the labels made so far stay.</source>
        <translation>Stapel %1 verwerfen? Seine ungelabelten Äußerungen gehen zurück in den Pool, die bisherigen Labels bleiben.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::BatchWalk</name>
    <message>
        <source>the edit of “%1”</source>
        <translation>Bearbeitung von „%1“</translation>
    </message>
    <message>
        <source>the answer to “%1”</source>
        <translation>Antwort zu „%1“</translation>
    </message>
    <message>
        <source>the judgment of “%1”</source>
        <translation>Urteil zu „%1“</translation>
    </message>
    <message>
        <source>the flag on “%1”</source>
        <translation>Meldung zu „%1“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CheckDialog</name>
    <message>
        <source>Check the project</source>
        <translation>Projekt überprüfen</translation>
    </message>
    <message>
        <source>Checking the file, and that every label follows from its history…</source>
        <translation>Es wird überprüft, ob die Datei intakt ist und jedes Label aus seinem Verlauf folgt…</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Überprüfen</translation>
    </message>
    <message>
        <source>The project is sound.</source>
        <translation>Das Projekt ist intakt.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Type a few letters of a command</source>
        <translation>Einige Buchstaben eines Befehls eingeben</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CostDialogs</name>
    <message>
        <source>Costs by intent</source>
        <translation>Kosten je Intent</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>Incorrect</source>
        <translation>Falsch</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Costs from a sale</source>
        <translation>Kosten aus einem Verkauf</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>A &amp;sale earns</source>
        <translation>Ein &amp;Verkauf bringt</translation>
    </message>
    <message>
        <source>A &amp;wrong answer lowers its chance by</source>
        <translation>Eine &amp;falsche Antwort senkt die Chance um</translation>
    </message>
    <message>
        <source>A clarifying &amp;question lowers it by</source>
        <translation>Eine &amp;Rückfrage senkt sie um</translation>
    </message>
    <message>
        <source>Use these costs</source>
        <translation>Kosten übernehmen</translation>
    </message>
    <message>
        <source>So an incorrect answer costs %1, and an unknown %2.</source>
        <translation>Eine falsche Antwort kostet also %1, ein „Unbekannt“ %2.</translation>
    </message>
    <message>
        <source>Find an intent</source>
        <translation>Intent suchen</translation>
    </message>
    <message>
        <source>“Incorrect” is the cost of acting on this intent by mistake, and “unknown” that of turning it down.</source>
        <translation>„Falsch“ sind die Kosten, wenn dieser Intent irrtümlich ausgeführt wird, „Unbekannt“ die, wenn er abgewiesen wird.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CostEditor</name>
    <message>
        <source>Remove these costs…</source>
        <translation>Kosten entfernen…</translation>
    </message>
    <message>
        <source>From a sale…</source>
        <translation>Aus Verkauf…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern als…</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>&amp;Incorrect</source>
        <translation>Fals&amp;ch</translation>
    </message>
    <message>
        <source>&amp;Unknown</source>
        <translation>&amp;Unbekannt</translation>
    </message>
    <message>
        <source>Edited, not saved</source>
        <translation>Geändert, nicht gespeichert</translation>
    </message>
    <message>
        <source>By intent…</source>
        <translation>Je Intent…</translation>
    </message>
    <message>
        <source>By intent (%L1)…</source>
        <translation>Je Intent (%L1)…</translation>
    </message>
    <message>
        <source>Save the costs</source>
        <translation>Kosten speichern</translation>
    </message>
    <message>
        <source>A name for this cost model</source>
        <translation>Ein Name für dieses Kostenmodell</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Replace the cost model “%1”?</source>
        <translation>Das Kostenmodell „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Remove the cost model “%1”?</source>
        <translation>Das Kostenmodell „%1“ entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CrowdPage</name>
    <message>
        <source>Pause the job, or make a new one, to add intents.</source>
        <translation>Pausieren Sie den Job oder legen Sie einen neuen an, um Intents hinzuzufügen.</translation>
    </message>
    <message>
        <source>The last edits of the crowd job are not saved.</source>
        <translation>Die letzten Änderungen am Crowd-Job sind nicht gespeichert.</translation>
    </message>
    <message>
        <source>The server is running, and workers could no longer reach it.</source>
        <translation>Der Server läuft, und die Worker könnten ihn nicht mehr erreichen.</translation>
    </message>
    <message>
        <source>Go to Run</source>
        <translation>Zu „Betrieb“</translation>
    </message>
    <message>
        <source>The job has not been started</source>
        <translation>Der Job wurde nicht gestartet</translation>
    </message>
    <message>
        <source>Its progress and its workers appear here as the work arrives.</source>
        <translation>Fortschritt und Worker erscheinen hier, sobald Arbeit eingeht.</translation>
    </message>
    <message>
        <source>Steps of a crowd job</source>
        <translation>Schritte eines Crowd-Jobs</translation>
    </message>
    <message>
        <source>Des&amp;ign</source>
        <translation>Ent&amp;wurf</translation>
    </message>
    <message>
        <source>Previe&amp;w</source>
        <translation>V&amp;orschau</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>Betr&amp;ieb</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>&amp;Monitor</translation>
    </message>
    <message>
        <source>W&amp;orkers</source>
        <translation>Wor&amp;ker</translation>
    </message>
    <message>
        <source>E&amp;nrich</source>
        <translation>A&amp;nreichern</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Job</translation>
    </message>
    <message>
        <source>Collect phrasings from a crowd</source>
        <translation>Formulierungen von einer Crowd sammeln</translation>
    </message>
    <message>
        <source>Workers write requests for your intents, others judge them, and the accepted ones join the training data.
Begin with the intents. You can also drop an OpenAPI file here.</source>
        <translation>Worker schreiben Anfragen für Ihre Intents, andere beurteilen sie, und die angenommenen kommen in die Trainingsdaten.
Beginnen Sie mit den Intents. Sie können hier auch eine OpenAPI-Datei ablegen.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>The last edits are not saved yet. %1</source>
        <translation>Die letzten Änderungen sind noch nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The job is running, so it is read-only. Pause it to change it.</source>
        <translation>Der Job läuft und ist daher schreibgeschützt. Pausieren Sie ihn, um ihn zu ändern.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::CurvesView</name>
    <message>
        <source>Bars for</source>
        <translation>Balken für</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DataPage</name>
    <message>
        <source>Reading the rows…</source>
        <translation>Zeilen werden gelesen…</translation>
    </message>
    <message>
        <source>Chosen on the data page</source>
        <translation>Auf der Datenseite gewählt</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>There are no rows yet. Import some.</source>
        <translation>Es gibt noch keine Zeilen. Importieren Sie welche.</translation>
    </message>
    <message>
        <source>No row matches. Try fewer words or filters.</source>
        <translation>Keine Zeile passt. Versuchen Sie weniger Wörter oder Filter.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) selected</source>
        <translation>
            <numerusform>%L1 von %Ln Zeile ausgewählt</numerusform>
            <numerusform>%L1 von %Ln Zeilen ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DesignView</name>
    <message>
        <source>required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eins von %1</translation>
    </message>
    <message>
        <source>at most one of %1</source>
        <translation>höchstens eins von %1</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>Intents</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Fit to budget</source>
        <translation>Ans Budget anpassen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Such as “trains”</source>
        <translation>Etwa „bahn“</translation>
    </message>
    <message>
        <source>All the job’s intents belong to it. It stays once the job has been started.</source>
        <translation>Alle Intents des Jobs gehören zu ihr. Nach dem Start des Jobs steht sie fest.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>What the request is to achieve</source>
        <translation>Was die Anfrage erreichen soll</translation>
    </message>
    <message>
        <source>Workers read this.</source>
        <translation>Das lesen die Worker.</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>The words that its examples begin with.</source>
        <translation>Die Wörter, mit denen seine Beispiele beginnen.</translation>
    </message>
    <message>
        <source>It updates something</source>
        <translation>Ändert etwas</translation>
    </message>
    <message>
        <source>Its instructions then tell the old value from the new.</source>
        <translation>Seine Anleitung unterscheidet dann den alten Wert vom neuen.</translation>
    </message>
    <message>
        <source>ticking an intent</source>
        <translation>Anhaken eines Intents</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>For the workers</source>
        <translation>Für die Worker</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Einer pro Zeile</translation>
    </message>
    <message>
        <source>Examples take their values from these.</source>
        <translation>Daraus nehmen die Beispiele ihre Werte.</translation>
    </message>
    <message>
        <source>Lead-in</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>The words before its value in an example.</source>
        <translation>Die Wörter vor seinem Wert in einem Beispiel.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Its members exclude each other</source>
        <translation>Mitglieder schließen sich aus</translation>
    </message>
    <message>
        <source>Give parameters the same group, and no sequence has two of them.</source>
        <translation>Von Parametern derselben Gruppe hat keine Sequenz zwei.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Every sequence has it, or one of its group.</source>
        <translation>Jede Sequenz hat ihn oder einen aus seiner Gruppe.</translation>
    </message>
    <message>
        <source>ticking a parameter</source>
        <translation>Anhaken eines Parameters</translation>
    </message>
    <message>
        <source>Only the job’s gaps</source>
        <translation>Nur Lücken des Jobs</translation>
    </message>
    <message>
        <source>In all intents, leaves out what the training data has as often as the job would ask for it.</source>
        <translation>Lässt in allen Intents aus, was die Trainingsdaten schon so oft haben, wie der Job es anfordern würde.</translation>
    </message>
    <message>
        <source>Also without parameters</source>
        <translation>Auch ohne Parameter</translation>
    </message>
    <message>
        <source>Covering set</source>
        <translation>Abdeckende Menge</translation>
    </message>
    <message>
        <source>A few sequences that have every parameter, and every pair in both orders.</source>
        <translation>Wenige Sequenzen, die jeden Parameter und jedes Paar in beiden Reihenfolgen enthalten.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>The most parameters in one request.</source>
        <translation>Die Höchstzahl der Parameter in einer Anfrage.</translation>
    </message>
    <message>
        <source>Most sequences</source>
        <translation>Max. Sequenzen</translation>
    </message>
    <message>
        <source>Where there are more, the covering set is taken.</source>
        <translation>Gibt es mehr, wird die abdeckende Menge genommen.</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Tick the intent to have these asked for.</source>
        <translation>Haken Sie den Intent an, um diese anzufordern.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keins</translation>
    </message>
    <message>
        <source>Lowers the intents’ most sequences until the cost is within the budget.</source>
        <translation>Senkt die Höchstzahl der Sequenzen je Intent, bis die Kosten im Budget liegen.</translation>
    </message>
    <message>
        <source>Writers (K)</source>
        <translation>Autoren (K)</translation>
    </message>
    <message>
        <source>Judges (J)</source>
        <translation>Beurteiler (J)</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Per phrasing</source>
        <translation>Je Formulierung</translation>
    </message>
    <message>
        <source>Per judgment</source>
        <translation>Je Urteil</translation>
    </message>
    <message>
        <source>The total cost, if every phrasing is accepted</source>
        <translation>Die Gesamtkosten, wenn jede Formulierung angenommen wird</translation>
    </message>
    <message>
        <source>renaming an intent</source>
        <translation>Umbenennen eines Intents</translation>
    </message>
    <message>
        <source>removing “%1”</source>
        <translation>Entfernen von „%1“</translation>
    </message>
    <message>
        <source>Removed “%1” from the job.</source>
        <translation>„%1“ aus dem Job entfernt.</translation>
    </message>
    <message>
        <source>renaming a parameter</source>
        <translation>Umbenennen eines Parameters</translation>
    </message>
    <message>
        <source>adding parameters</source>
        <translation>Hinzufügen von Parametern</translation>
    </message>
    <message>
        <source>Add parameters</source>
        <translation>Parameter hinzufügen</translation>
    </message>
    <message>
        <source>Each becomes a slot. Put commas between several.</source>
        <translation>Jeder wird zu einem Slot. Trennen Sie mehrere durch Kommas.</translation>
    </message>
    <message>
        <source>origin, destination, day</source>
        <translation>start, ziel, tag</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DeskPage</name>
    <message>
        <source>&amp;Review this batch</source>
        <translation>Stapel du&amp;rchsehen</translation>
    </message>
    <message>
        <source>Accept  (Enter)</source>
        <translation>Annehmen  (Enter)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Flag for the lead</source>
        <translation>Der Leitung melden</translation>
    </message>
    <message>
        <source>Change the comment, or clear it to take the flag down.</source>
        <translation>Ändern Sie den Kommentar, oder leeren Sie ihn, um die Meldung aufzuheben.</translation>
    </message>
    <message>
        <source>What should the lead know?</source>
        <translation>Was soll die Leitung wissen?</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Melden</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Blind</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Someone else is on this one</source>
        <translation>Daran arbeitet jemand anderes</translation>
    </message>
    <message>
        <source>Changed, not saved</source>
        <translation>Geändert, nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saved: %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Taken out of the batch</source>
        <translation>Aus dem Stapel genommen</translation>
    </message>
    <message>
        <source>Labelled elsewhere</source>
        <translation>Anderswo gelabelt</translation>
    </message>
    <message>
        <source>Nothing more for you in batch %1</source>
        <translation>Nichts mehr für Sie in Stapel %1</translation>
    </message>
    <message>
        <source>Batch %1 is done</source>
        <translation>Stapel %1 ist erledigt</translation>
    </message>
    <message>
        <source>No batch is open</source>
        <translation>Kein Stapel ist geöffnet</translation>
    </message>
    <message>
        <source>Opening batch %1…</source>
        <translation>Stapel %1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The rest of batch %1 is with others</source>
        <translation>Der Rest von Stapel %1 liegt bei anderen</translation>
    </message>
    <message>
        <source>Selecting the next batch…</source>
        <translation>Nächster Stapel wird ausgewählt…</translation>
    </message>
    <message>
        <source>&amp;Select the next batch</source>
        <translation>Nächsten &amp;Stapel auswählen</translation>
    </message>
    <message>
        <source>&amp;Go on with batch %1</source>
        <translation>&amp;Weiter mit Stapel %1</translation>
    </message>
    <message>
        <source>Gleaner picks the utterances worth labelling, and you tag them here.</source>
        <translation>Gleaner wählt die Äußerungen aus, die ein Label lohnen, und Sie taggen sie hier.</translation>
    </message>
    <message>
        <source>The lead selects the utterances worth labelling, and you tag them here.</source>
        <translation>Die Leitung wählt die Äußerungen aus, die ein Label lohnen, und Sie taggen sie hier.</translation>
    </message>
    <message>
        <source>%L1 of %L2 were right.</source>
        <translation>Richtig: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Your answers are saved. A row that someone leaves comes to you here.</source>
        <translation>Ihre Antworten sind gespeichert. Gibt jemand eine Zeile ab, erscheint sie hier.</translation>
    </message>
    <message>
        <source>Your answers are saved. When you are done, close this file and send it back.</source>
        <translation>Ihre Antworten sind gespeichert. Wenn Sie fertig sind, schließen Sie diese Datei und senden sie zurück.</translation>
    </message>
    <message>
        <source>Your answers are saved. There may be more to judge once others have annotated.</source>
        <translation>Ihre Antworten sind gespeichert. Sobald andere annotiert haben, gibt es vielleicht mehr zu beurteilen.</translation>
    </message>
    <message>
        <source>Your answers are saved. A label is accepted once its votes are in.</source>
        <translation>Ihre Antworten sind gespeichert. Ein Label wird angenommen, sobald seine Stimmen vorliegen.</translation>
    </message>
    <message>
        <source>Its answers are saved. The next selection learns from these labels.</source>
        <translation>Seine Antworten sind gespeichert. Die nächste Auswahl lernt aus diesen Labels.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DiscoveryDialog</name>
    <message>
        <source>Search &amp;again</source>
        <translation>&amp;Erneut suchen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>&amp;Create and tag</source>
        <translation>&amp;Anlegen und taggen</translation>
    </message>
    <message>
        <source>Find new intents</source>
        <translation>Neue Intents finden</translation>
    </message>
    <message>
        <source>Requests that fit no known intent</source>
        <translation>Anfragen, die zu keinem bekannten Intent passen</translation>
    </message>
    <message>
        <source>&amp;Search in</source>
        <translation>&amp;Suchen in</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>&amp;Intent</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>&amp;Domäne</translation>
    </message>
    <message>
        <source>Batch si&amp;ze</source>
        <translation>Stapel&amp;größe</translation>
    </message>
    <message>
        <source>Grouping the pool&apos;s utterances, and comparing each group with your labels…</source>
        <translation>Die Äußerungen des Pools werden gruppiert und mit Ihren Labels verglichen…</translation>
    </message>
    <message>
        <source>Typical phrases</source>
        <translation>Typische Phrasen</translation>
    </message>
    <message>
        <source>Nearest intent</source>
        <translation>Nächster Intent</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>Äußerungen</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Traffic</translation>
    </message>
    <message>
        <source>Examples, from the most typical to the least</source>
        <translation>Beispiele, die typischsten zuerst</translation>
    </message>
    <message numerus="yes">
        <source>Said about %Ln time(s).</source>
        <translation>
            <numerusform>Etwa %Ln-mal gesagt.</numerusform>
            <numerusform>Etwa %Ln-mal gesagt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its utterances were marked unsupported.</source>
        <translation>
            <numerusform>%Ln seiner Äußerungen wurde als nicht unterstützt markiert.</numerusform>
            <numerusform>%Ln seiner Äußerungen wurden als nicht unterstützt markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The nearest intent is “%1”, and their wording is %2 alike.</source>
        <translation>Am nächsten liegt der Intent „%1“; der Wortlaut ähnelt sich zu %2.</translation>
    </message>
    <message>
        <source>&amp;Create the batch and tag</source>
        <translation>Stapel &amp;anlegen und taggen</translation>
    </message>
    <message>
        <source>Name an intent and its domain.</source>
        <translation>Nennen Sie einen Intent und seine Domäne.</translation>
    </message>
    <message>
        <source>The project has this intent, so only the batch is new.</source>
        <translation>Das Projekt hat diesen Intent schon, neu ist nur der Stapel.</translation>
    </message>
    <message>
        <source>Adds the domain, the intent and a varied batch.</source>
        <translation>Legt die Domäne, den Intent und einen vielfältigen Stapel an.</translation>
    </message>
    <message>
        <source>Adds the intent and a varied batch.</source>
        <translation>Legt den Intent und einen vielfältigen Stapel an.</translation>
    </message>
    <message>
        <source>making “%1” of a cluster</source>
        <translation>Anlegen von „%1“ aus einem Cluster</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::EnrichForm</name>
    <message>
        <source>Start from</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>All training rows</source>
        <translation>Alle Trainingszeilen</translation>
    </message>
    <message>
        <source>A grammar…</source>
        <translation>Eine Grammatik…</translation>
    </message>
    <message>
        <source>Kind of list</source>
        <translation>Art der Liste</translation>
    </message>
    <message>
        <source>Values, as the file says</source>
        <translation>Werte, laut Datei</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Anfänge</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Schlüsse</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Grundlage</translation>
    </message>
    <message>
        <source>&amp;Count</source>
        <translation>An&amp;zahl</translation>
    </message>
    <message>
        <source>See&amp;d</source>
        <translation>&amp;Seed</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Listen</translation>
    </message>
    <message>
        <source>&amp;Add a file…</source>
        <translation>D&amp;atei hinzufügen…</translation>
    </message>
    <message>
        <source>Lists of values help most: lines, a table, a GeoNames dump or labelled rows.</source>
        <translation>Wertelisten helfen am meisten: Textzeilen, eine Tabelle, ein GeoNames-Dump oder gelabelte Zeilen.</translation>
    </message>
    <message>
        <source>The rows of %1</source>
        <translation>Die Zeilen von %1</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>A template grammar</source>
        <translation>Eine Vorlagengrammatik</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The grammar %1</source>
        <translation>Die Grammatik %1</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::EnrichView</name>
    <message>
        <source>&amp;Preview</source>
        <translation>Vors&amp;chau</translation>
    </message>
    <message>
        <source>Effect on the slot error rate</source>
        <translation>Wirkung auf die Slot-Fehlerrate</translation>
    </message>
    <message>
        <source>&amp;Keep these rows</source>
        <translation>Zeilen &amp;behalten</translation>
    </message>
    <message>
        <source>Kept enrichments</source>
        <translation>Behaltene Anreicherungen</translation>
    </message>
    <message>
        <source>&amp;Remove its rows</source>
        <translation>Zeilen entfe&amp;rnen</translation>
    </message>
    <message>
        <source>Generated rows</source>
        <translation>Erzeugte Zeilen</translation>
    </message>
    <message>
        <source>Enriching</source>
        <translation>Anreichern</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message numerus="yes">
        <source>Made %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile erzeugt.</numerusform>
            <numerusform>%Ln Zeilen erzeugt.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>Dies sind die ersten %1.</translation>
    </message>
    <message>
        <source>Measuring their effect on the slot error rate…</source>
        <translation>Ihre Wirkung auf die Slot-Fehlerrate wird gemessen…</translation>
    </message>
    <message>
        <source>The effect is not measured. %1</source>
        <translation>Die Wirkung wird nicht gemessen. %1</translation>
    </message>
    <message>
        <source>Keep generated rows</source>
        <translation>Erzeugte Zeilen behalten</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln generated row(s) to the training data.</source>
        <translation>
            <numerusform>%Ln erzeugte Zeile zu den Trainingsdaten hinzugefügt.</numerusform>
            <numerusform>%Ln erzeugte Zeilen zu den Trainingsdaten hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enrichment makes more training rows from those that you have, or from a grammar. Press Preview to see them, and what they do to the slot error rate. Nothing is stored until you keep them.</source>
        <translation>Die Anreicherung erzeugt weitere Trainingszeilen aus den vorhandenen oder aus einer Grammatik. „Vorschau“ zeigt sie und ihre Wirkung auf die Slot-Fehlerrate. Gespeichert wird erst, wenn Sie sie behalten.</translation>
    </message>
    <message>
        <source>Remove generated rows</source>
        <translation>Erzeugte Zeilen entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated row(s).</source>
        <translation>
            <numerusform>%Ln erzeugte Zeile entfernt.</numerusform>
            <numerusform>%Ln erzeugte Zeilen entfernt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ErrorsView</name>
    <message>
        <source>Matrix of</source>
        <translation>Matrix für</translation>
    </message>
    <message>
        <source>The most confused intents</source>
        <translation>Meistverwechselte Intents</translation>
    </message>
    <message>
        <source>Every intent</source>
        <translation>Alle Intents</translation>
    </message>
    <message>
        <source>The domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>The intents of %1</source>
        <translation>Intents von %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportDialog</name>
    <message>
        <source>The training data</source>
        <translation>Die Trainingsdaten</translation>
    </message>
    <message>
        <source>The test rows</source>
        <translation>Die Testzeilen</translation>
    </message>
    <message>
        <source>The open pool</source>
        <translation>Der offene Pool</translation>
    </message>
    <message>
        <source>The negatives</source>
        <translation>Die Negative</translation>
    </message>
    <message>
        <source>The annotations</source>
        <translation>Die Annotationen</translation>
    </message>
    <message>
        <source>The judgments</source>
        <translation>Die Urteile</translation>
    </message>
    <message>
        <source>The untested training data</source>
        <translation>Die Trainingsdaten ohne Testtexte</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The snapshot “%1”</source>
        <translation>Der Snapshot „%1“</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>A zip archive</source>
        <translation>Zip-Archiv</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a place…</source>
        <translation>Ort wählen…</translation>
    </message>
    <message>
        <source>Checking what this format would lose…</source>
        <translation>Es wird ermittelt, was in diesem Format verloren ginge…</translation>
    </message>
    <message>
        <source>The check failed.</source>
        <translation>Die Überprüfung ist fehlgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) will be written.</source>
        <translation>
            <numerusform>%Ln Zeile wird geschrieben.</numerusform>
            <numerusform>%Ln Zeilen werden geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The format holds all that they have.</source>
        <translation>In diesem Format geht nichts verloren.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportFlow</name>
    <message>
        <source>Another export is still running.</source>
        <translation>Ein anderer Export läuft noch.</translation>
    </message>
    <message>
        <source>training</source>
        <translation>training</translation>
    </message>
    <message>
        <source>test</source>
        <translation>test</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>pool</translation>
    </message>
    <message>
        <source>negatives</source>
        <translation>negative</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>annotationen</translation>
    </message>
    <message>
        <source>judgments</source>
        <translation>urteile</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ohne-testtexte</translation>
    </message>
    <message>
        <source>Where to make the folder “%1”</source>
        <translation>Ort für den Ordner „%1“</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>%Ln Zeile nach %1 exportiert.</numerusform>
            <numerusform>%Ln Zeilen nach %1 exportiert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::FilterBar</name>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Waiting in a batch</source>
        <translation>Wartet im Stapel</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negative</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>Junk</source>
        <translation>Müll</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Pending votes</source>
        <translation>Stimmen ausstehend</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search for words, or a “whole phrase” in quotes</source>
        <translation>Wörter suchen oder eine „ganze Phrase“ in Anführungszeichen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Stapel %1</translation>
    </message>
    <message>
        <source>Any batch</source>
        <translation>Alle Stapel</translation>
    </message>
    <message>
        <source>Any annotator</source>
        <translation>Alle Annotatoren</translation>
    </message>
    <message>
        <source>%1 (slot)</source>
        <translation>%1 (Slot)</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Alle Labels</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::FindingView</name>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Other rows, guidelines and history</source>
        <translation>Andere Zeilen, Richtlinien und Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>Now, in %Ln row(s)</source>
        <translation>
            <numerusform>Jetzt, in %Ln Zeile</numerusform>
            <numerusform>Jetzt, in %Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Labelled as proposed</source>
        <translation>Wie vorgeschlagen gelabelt</translation>
    </message>
    <message>
        <source>Similar rows</source>
        <translation>Ähnliche Zeilen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::GeneratedRowsView</name>
    <message>
        <source>Generated rows</source>
        <translation>Erzeugte Zeilen</translation>
    </message>
    <message>
        <source>“%1”, from “%2”</source>
        <translation>„%1“, aus „%2“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::GuidePanel</name>
    <message>
        <source>Guideline, examples and context</source>
        <translation>Richtlinie, Beispiele und Kontext</translation>
    </message>
    <message>
        <source>A label&apos;s guideline and examples appear here once you choose or highlight it.</source>
        <translation>Richtlinie und Beispiele eines Labels erscheinen hier, sobald Sie es wählen oder hervorheben.</translation>
    </message>
    <message>
        <source>Before it</source>
        <translation>Davor</translation>
    </message>
    <message>
        <source>Similar accepted utterances</source>
        <translation>Ähnliche angenommene Äußerungen</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::History</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>returned it to the pool</source>
        <translation>legte sie in den Pool zurück</translation>
    </message>
    <message>
        <source>deleted it</source>
        <translation>löschte sie</translation>
    </message>
    <message>
        <source>restored it</source>
        <translation>stellte sie wieder her</translation>
    </message>
    <message>
        <source>decided on %1</source>
        <translation>entschied auf %1</translation>
    </message>
    <message>
        <source>imported it as %1</source>
        <translation>importierte sie als %1</translation>
    </message>
    <message>
        <source>imported it</source>
        <translation>importierte sie</translation>
    </message>
    <message>
        <source>answered %1</source>
        <translation>antwortete %1</translation>
    </message>
    <message>
        <source>gave up their vote, to see the answers</source>
        <translation>verzichtete auf die Stimme, um die Antworten zu sehen</translation>
    </message>
    <message>
        <source>was checked with a wrong label, and said “%1”</source>
        <translation>wurde mit einem falschen Label kontrolliert und sagte „%1“</translation>
    </message>
    <message>
        <source>was checked with the right label, and said “%1”</source>
        <translation>wurde mit dem richtigen Label kontrolliert und sagte „%1“</translation>
    </message>
    <message>
        <source>was checked, and answered %1</source>
        <translation>wurde kontrolliert und antwortete %1</translation>
    </message>
    <message>
        <source>said “%1” to %2</source>
        <translation>sagte „%1“ zu %2</translation>
    </message>
    <message>
        <source>flagged it</source>
        <translation>meldete sie</translation>
    </message>
    <message>
        <source>flagged it: %1</source>
        <translation>meldete sie: %1</translation>
    </message>
    <message>
        <source>took their flag down</source>
        <translation>hob die eigene Meldung auf</translation>
    </message>
    <message>
        <source>took the flags down</source>
        <translation>hob die Meldungen auf</translation>
    </message>
    <message>
        <source>replied: %1</source>
        <translation>antwortete: %1</translation>
    </message>
    <message>
        <source>marked it as gold</source>
        <translation>markierte sie als Gold</translation>
    </message>
    <message>
        <source>unmarked it as gold</source>
        <translation>hob die Gold-Markierung auf</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>batch %1</source>
        <translation>Stapel %1</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>rückgängig gemacht</translation>
    </message>
    <message>
        <source>set aside</source>
        <translation>ausgeklammert</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>You can choose the column with the text on the left.</source>
        <translation>Links können Sie die Spalte mit dem Text wählen.</translation>
    </message>
    <message>
        <source>Choose a role. %1.</source>
        <translation>Wählen Sie eine Rolle. %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used.</source>
        <translation>
            <numerusform>%Ln Zeile ist nicht verwendbar.</numerusform>
            <numerusform>%Ln Zeilen sind nicht verwendbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>Übrige Zeilen importieren</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln Antwort</numerusform>
            <numerusform>%Ln Antworten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s)</source>
        <translation>
            <numerusform>%Ln Intent</numerusform>
            <numerusform>%Ln Intents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s)</source>
        <translation>
            <numerusform>%Ln Textstelle</numerusform>
            <numerusform>%Ln Textstellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 for the pool</source>
        <translation>%L1 für den Pool</translation>
    </message>
    <message>
        <source>%L1 without an answer</source>
        <translation>%L1 ohne Antwort</translation>
    </message>
    <message>
        <source>%L1 left out as purged</source>
        <translation>%L1 als getilgt ausgelassen</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 so far. Checking the rest…</source>
        <translation>Bisher %1. Der Rest wird überprüft…</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportFindings</name>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Changes in the bot</source>
        <translation>Änderungen im Bot</translation>
    </message>
    <message>
        <source>What is masked</source>
        <translation>Was maskiert wird</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>First in %1, line %2.</source>
        <translation>Zuerst in %1, Zeile %2.</translation>
    </message>
    <message>
        <source>First in %1.</source>
        <translation>Zuerst in %1.</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Relabelled</source>
        <translation>Umgelabelt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>%1; your fix stays</source>
        <translation>%1; Ihre Korrektur bleibt</translation>
    </message>
    <message>
        <source>Changed in the bot</source>
        <translation>Im Bot geändert</translation>
    </message>
    <message>
        <source>E-mail address</source>
        <translation>E-Mail-Adresse</translation>
    </message>
    <message>
        <source>Phone number</source>
        <translation>Telefonnummer</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>Kartennummer</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>For example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Ersatzwert</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Maskiert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportFlow</name>
    <message>
        <source>What the import found</source>
        <translation>Was der Import gefunden hat</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Utterances, bots, logs and batch files (%1)</source>
        <translation>Äußerungen, Bots, Logs und Stapeldateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>Ordner importieren</translation>
    </message>
    <message>
        <source>Only a lead can import files.</source>
        <translation>Nur die Leitung kann Dateien importieren.</translation>
    </message>
    <message>
        <source>merging work</source>
        <translation>Zusammenführen von Arbeit</translation>
    </message>
    <message>
        <source>importing %1</source>
        <translation>Import von %1</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>Änderungen zeigen</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Show conflicts</source>
        <translation>Konflikte zeigen</translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new answer(s).</source>
        <translation>
            <numerusform>%Ln neue Antwort übernommen.</numerusform>
            <numerusform>%Ln neue Antworten übernommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile gelesen.</numerusform>
            <numerusform>%Ln Zeilen gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had %Ln already.</source>
        <translation>
            <numerusform>%Ln war schon im Projekt.</numerusform>
            <numerusform>%Ln waren schon im Projekt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated a known text.</source>
        <translation>
            <numerusform>%Ln wiederholte einen bekannten Text.</numerusform>
            <numerusform>%Ln wiederholten einen bekannten Text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had no answer.</source>
        <translation>
            <numerusform>%Ln Zeile hatte keine Antwort.</numerusform>
            <numerusform>%Ln Zeilen hatten keine Antwort.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln had no label, and joined the pool.</source>
        <translation>
            <numerusform>%Ln hatte kein Label und kam in den Pool.</numerusform>
            <numerusform>%Ln hatten kein Label und kamen in den Pool.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::InboxPage</name>
    <message>
        <source>%1 answered your flag</source>
        <translation>%1 hat Ihre Meldung beantwortet</translation>
    </message>
    <message>
        <source>You missed this in a qualifying round</source>
        <translation>Hier lagen Sie in einer Qualifikationsrunde falsch</translation>
    </message>
    <message>
        <source>The votes went another way</source>
        <translation>Die Abstimmung ging anders aus</translation>
    </message>
    <message>
        <source>%1 decided otherwise</source>
        <translation>%1 hat anders entschieden</translation>
    </message>
    <message>
        <source>Your inbox</source>
        <translation>Ihr Eingang</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Your inbox is empty</source>
        <translation>Ihr Eingang ist leer</translation>
    </message>
    <message>
        <source>Answers to your flags come here, and labels of yours that were overturned.</source>
        <translation>Hier erscheinen Antworten auf Ihre Meldungen und Ihre Labels, die überstimmt wurden.</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Sie: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your label</source>
        <translation>Ihr Label</translation>
    </message>
    <message>
        <source>You said “%1” to this</source>
        <translation>Sie sagten dazu „%1“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::IntentSources</name>
    <message>
        <source>Add intents from an OpenAPI file</source>
        <translation>Intents aus einer OpenAPI-Datei hinzufügen</translation>
    </message>
    <message>
        <source>OpenAPI descriptions (*.yaml *.yml *.json)</source>
        <translation>OpenAPI-Beschreibungen (*.yaml *.yml *.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add intents from the schema</source>
        <translation>Intents aus dem Schema hinzufügen</translation>
    </message>
    <message>
        <source>From the &amp;domain</source>
        <translation>Aus der &amp;Domäne</translation>
    </message>
    <message>
        <source>Show its intents</source>
        <translation>Ihre Intents zeigen</translation>
    </message>
    <message>
        <source>Add an intent</source>
        <translation>Intent hinzufügen</translation>
    </message>
    <message>
        <source>What is the intent called?</source>
        <translation>Wie heißt der Intent?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>book_ticket</source>
        <translation>ticket_buchen</translation>
    </message>
    <message>
        <source>“%1” has no intent that the job lacks.</source>
        <translation>„%1“ hat keinen Intent, der dem Job fehlt.</translation>
    </message>
    <message>
        <source>Add intents from %1</source>
        <translation>Intents aus %1 hinzufügen</translation>
    </message>
    <message>
        <source>adding intents</source>
        <translation>Hinzufügen von Intents</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobCommands</name>
    <message>
        <source>The link is copied.</source>
        <translation>Der Link ist kopiert.</translation>
    </message>
    <message>
        <source>No browser opened. Copy the link instead.</source>
        <translation>Es hat sich kein Browser geöffnet. Kopieren Sie stattdessen den Link.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JobKeeper</name>
    <message>
        <source>fitting the job to its budget</source>
        <translation>Anpassen des Jobs ans Budget</translation>
    </message>
    <message>
        <source>Another edit is still running.</source>
        <translation>Eine andere Änderung läuft noch.</translation>
    </message>
    <message>
        <source>The job’s last edits are not saved. %1</source>
        <translation>Die letzten Änderungen am Job sind nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>The job has been started or changed since.</source>
        <translation>Der Job wurde seitdem gestartet oder geändert.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::JudgingView</name>
    <message>
        <source>The label to judge</source>
        <translation>Das zu beurteilende Label</translation>
    </message>
    <message>
        <source>Are the intent and all the slots right?</source>
        <translation>Stimmen der Intent und alle Slots?</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::KeyField</name>
    <message>
        <source>Press keys, or Backspace for none</source>
        <translation>Tasten drücken, Rücktaste für keine</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::KeyMap</name>
    <message>
        <source>Editing text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>%1 is for typing labels and choosing readings. Add Alt or Ctrl, or take a function key.</source>
        <translation>%1 dient zum Eingeben von Labels und Wählen von Lesarten. Nehmen Sie Alt oder Strg dazu, oder eine Funktionstaste.</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 ist mit „%2“ belegt.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LabelPicker</name>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Type to find or make an intent</source>
        <translation>Intent suchen oder anlegen</translation>
    </message>
    <message>
        <source>Type to find or make a slot</source>
        <translation>Slot suchen oder anlegen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Language</name>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (vom Modell übersetzt)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>The language changes when you next start Gleaner.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Gleaner.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LimitsDialog</name>
    <message>
        <source>Looking at the pool…</source>
        <translation>Pool wird untersucht…</translation>
    </message>
    <message>
        <source>Only &amp;fallbacks</source>
        <translation>Nur &amp;Fallbacks</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Limit the pool</source>
        <translation>Pool eingrenzen</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>&amp;Zeitraum</translation>
    </message>
    <message>
        <source>As below</source>
        <translation>Wie unten</translation>
    </message>
    <message>
        <source>A day, month or age: 30d</source>
        <translation>Tag, Monat oder Alter: 30d</translation>
    </message>
    <message>
        <source>Such as 2026-03-31</source>
        <translation>Etwa 2026-03-31</translation>
    </message>
    <message>
        <source>&amp;Since</source>
        <translation>&amp;Seit</translation>
    </message>
    <message>
        <source>&amp;until</source>
        <translation>&amp;bis</translation>
    </message>
    <message>
        <source>Any; or names between commas</source>
        <translation>Alle; oder Namen mit Kommas</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>&amp;Kanal</translation>
    </message>
    <message>
        <source>Any; or ids between commas</source>
        <translation>Alle; oder IDs mit Kommas</translation>
    </message>
    <message>
        <source>Con&amp;versation</source>
        <translation>&amp;Gespräch</translation>
    </message>
    <message>
        <source>&amp;Bot&apos;s guess</source>
        <translation>Bot-&amp;Vermutung</translation>
    </message>
    <message>
        <source>Co&amp;nfidence</source>
        <translation>Ko&amp;nfidenz</translation>
    </message>
    <message>
        <source>&amp;to</source>
        <translation>b&amp;is</translation>
    </message>
    <message>
        <source>Set limits</source>
        <translation>Eingrenzen</translation>
    </message>
    <message>
        <source>The pool&apos;s rows have no times.</source>
        <translation>Die Zeilen des Pools haben keine Zeitangaben.</translation>
    </message>
    <message>
        <source>The pool&apos;s turns run from %1 to %2. Days are in UTC.</source>
        <translation>Die Beiträge des Pools reichen von %1 bis %2. Tage gelten in UTC.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Open utterances to pick from: %L1.</source>
        <translation>Offene Äußerungen zur Auswahl: %L1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::LimitsField</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Limit…</source>
        <translation>Grenzen…</translation>
    </message>
    <message>
        <source>Limit the pool by time, channel, conversation, or what the bot guessed.</source>
        <translation>Den Pool nach Zeit, Kanal, Gespräch oder Vermutung des Bots eingrenzen.</translation>
    </message>
    <message>
        <source>The whole pool</source>
        <translation>Ganzer Pool</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ListingDialog</name>
    <message>
        <source>Utterances</source>
        <translation>Äußerungen</translation>
    </message>
    <message>
        <source>&amp;Review their labels</source>
        <translation>Labels &amp;durchsehen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>Zuletzt ge&amp;öffnet</translation>
    </message>
    <message>
        <source>%1 Move the project anyway?</source>
        <translation>%1 Das Projekt trotzdem verschieben?</translation>
    </message>
    <message>
        <source>Move the project</source>
        <translation>Projekt verschieben</translation>
    </message>
    <message>
        <source>Bringing the project up to date</source>
        <translation>Projekt wird aktualisiert</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Choose a project, or one of its backups</source>
        <translation>Projekt oder eine seiner Sicherungen wählen</translation>
    </message>
    <message>
        <source>Projects and backups (*.gleaner *.gleaner-backup)</source>
        <translation>Projekte und Sicherungen (*.gleaner *.gleaner-backup)</translation>
    </message>
    <message>
        <source>This file was sent to one person, and all work in it is theirs.</source>
        <translation>Diese Datei wurde an eine Person gesendet, und alle Arbeit darin gilt als ihre.</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Gleaner-Projekte (*.gleaner)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 Close the project anyway?</source>
        <translation>%1 Das Projekt trotzdem schließen?</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Projekt schließen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MaskForm</name>
    <message>
        <source>&amp;Mask personal data</source>
        <translation>Persönliche Daten &amp;maskieren</translation>
    </message>
    <message>
        <source>&amp;E-mail</source>
        <translation>&amp;E-Mail</translation>
    </message>
    <message>
        <source>&amp;Phones</source>
        <translation>Telef&amp;on</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>&amp;Karten</translation>
    </message>
    <message>
        <source>Replaces it by realistic stand-ins. The originals are not stored.</source>
        <translation>Ersetzt sie durch realistische Ersatzwerte. Die Originale werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Other patterns to mask</source>
        <translation>Weitere zu maskierende Muster</translation>
    </message>
    <message>
        <source>More to mask: a regular expression on each line</source>
        <translation>Mehr maskieren: ein regulärer Ausdruck pro Zeile</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>Da&amp;tei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ansic&amp;ht</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>Taggen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Crowd</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Hil&amp;fe</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::MoveFlow</name>
    <message>
        <source>Move the project to a server</source>
        <translation>Projekt auf einen Server verschieben</translation>
    </message>
    <message>
        <source>All of it goes to a PostgreSQL database that holds no project yet, where your login becomes a lead. The file stays, and takes no more changes. Add your team on the Team page.</source>
        <translation>Alles geht in eine PostgreSQL-Datenbank, die noch kein Projekt enthält; Ihr Login wird dort zur Leitung. Die Datei bleibt, nimmt aber keine Änderungen mehr an. Fügen Sie Ihr Team auf der Seite „Team“ hinzu.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move the project to %1? The one on the server stays, and takes no more changes from anyone.</source>
        <translation>Das Projekt nach %1 verschieben? Das auf dem Server bleibt, nimmt aber von niemandem mehr Änderungen an.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Move the project to a file</source>
        <translation>Projekt in eine Datei verschieben</translation>
    </message>
    <message>
        <source>Gleaner projects (*.gleaner)</source>
        <translation>Gleaner-Projekte (*.gleaner)</translation>
    </message>
    <message>
        <source>%1 from the server</source>
        <translation>%1 vom Server</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NameTree</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Domains, intents and slots</source>
        <translation>Domänen, Intents und Slots</translation>
    </message>
    <message>
        <source>Domains and intents</source>
        <translation>Domänen und Intents</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NewProjectDialog</name>
    <message>
        <source>My assistant</source>
        <translation>Mein Assistent</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>A project is one file, with a cache folder beside it.</source>
        <translation>Ein Projekt ist eine Datei, mit einem Cache-Ordner daneben.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NotesForm</name>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Oliv</translation>
    </message>
    <message>
        <source>Indigo</source>
        <translation>Indigo</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Another…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Hotkey</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>The guideline: when to use this label, and when not. Annotators see it beside the utterance.</source>
        <translation>Die Richtlinie: wann dieses Label gilt und wann nicht. Annotatoren sehen sie neben der Äußerung.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>the guideline of “%1”</source>
        <translation>Richtlinie von „%1“</translation>
    </message>
    <message>
        <source>Someone else has changed the guideline of “%1” meanwhile. Their version now follows yours.</source>
        <translation>Jemand hat die Richtlinie von „%1“ inzwischen geändert. Diese Fassung steht jetzt hinter Ihrer.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Choose a domain, an intent or a slot, or add one.</source>
        <translation>Wählen Sie eine Domäne, einen Intent oder einen Slot, oder legen Sie etwas an.</translation>
    </message>
    <message>
        <source>A slot.</source>
        <translation>Ein Slot.</translation>
    </message>
    <message>
        <source>A slot of %1.</source>
        <translation>Ein Slot von %1.</translation>
    </message>
    <message>
        <source>A domain. Its guideline appears with each of its intents.</source>
        <translation>Eine Domäne. Ihre Richtlinie erscheint bei jedem ihrer Intents.</translation>
    </message>
    <message>
        <source>An intent.</source>
        <translation>Ein Intent.</translation>
    </message>
    <message>
        <source>the colour of “%1”</source>
        <translation>Farbe von „%1“</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 ist mit „%2“ belegt.</translation>
    </message>
    <message>
        <source>the hotkey of “%1”</source>
        <translation>Kürzel von „%1“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::OffersView</name>
    <message>
        <source>without slots</source>
        <translation>ohne Slots</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesarten</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::OverviewPage</name>
    <message>
        <source>Open in the pool</source>
        <translation>Offen im Pool</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Testzeilen</translation>
    </message>
    <message>
        <source>Negatives</source>
        <translation>Negative</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln disputed or flagged row(s) wait for your decision.</source>
        <translation>
            <numerusform>%Ln strittige oder gemeldete Zeile wartet auf Ihre Entscheidung.</numerusform>
            <numerusform>%Ln strittige oder gemeldete Zeilen warten auf Ihre Entscheidung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsehen</translation>
    </message>
    <message>
        <source>Start with the utterances to choose from: a bot&apos;s logs, a table or plain lines. You can also drop files on this window.</source>
        <translation>Beginnen Sie mit den Äußerungen, aus denen gewählt wird: Logs eines Bots, eine Tabelle oder einfache Textzeilen. Sie können Dateien auch in diesem Fenster ablegen.</translation>
    </message>
    <message>
        <source>The pool is used up. Import more utterances to select again.</source>
        <translation>Der Pool ist aufgebraucht. Importieren Sie weitere Äußerungen, um wieder auszuwählen.</translation>
    </message>
    <message>
        <source>If you have labelled rows, import them too. A few dozen for the new domain are enough to aim the first batch.</source>
        <translation>Wenn Sie gelabelte Zeilen haben, importieren Sie auch diese. Ein paar Dutzend für die neue Domäne genügen, um den ersten Stapel auszurichten.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PanelView</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Its figures as a table (*.csv)</source>
        <translation>Zahlen als Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>Vector drawing (*.svg)</source>
        <translation>Vektorgrafik (*.svg)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PastImportsDialog</name>
    <message>
        <source>People&apos;s work</source>
        <translation>Arbeit von Personen</translation>
    </message>
    <message>
        <source>Undid the import of %1. Rows that people have since worked on, or that wait in a batch, stay.</source>
        <translation>Import von %1 rückgängig gemacht. Zeilen, die seitdem bearbeitet wurden oder in einem Stapel warten, bleiben.</translation>
    </message>
    <message>
        <source>Redid the import of %1.</source>
        <translation>Import von %1 wiederholt.</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Nothing has been imported yet.</source>
        <translation>Es wurde noch nichts importiert.</translation>
    </message>
    <message>
        <source>Undoing an import takes all its rows and labels out of the project, until you redo it. Rows that people have since worked on, or that wait in a batch, stay.</source>
        <translation>Machen Sie einen Import rückgängig, fehlen alle seine Zeilen und Labels im Projekt, bis Sie ihn wiederholen. Zeilen, die seitdem bearbeitet wurden oder in einem Stapel warten, bleiben.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Pool rows</source>
        <translation>Poolzeilen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Answers or changes</source>
        <translation>Antworten/Änderungen</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>&amp;Redo this import</source>
        <translation>Import &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo this import</source>
        <translation>Import &amp;rückgängig</translation>
    </message>
    <message>
        <source>redoing the import of %1</source>
        <translation>Wiederholen des Imports von %1</translation>
    </message>
    <message>
        <source>undoing the import of %1</source>
        <translation>Rücknahme des Imports von %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PeoplePanel</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>U&amp;mbenennen…</translation>
    </message>
    <message>
        <source>&amp;Login…</source>
        <translation>&amp;Login…</translation>
    </message>
    <message>
        <source>Start a &amp;qualifying round…</source>
        <translation>&amp;Qualifikationsrunde…</translation>
    </message>
    <message>
        <source>&amp;Add a person…</source>
        <translation>Person hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>no access</source>
        <translation>kein Zugang</translation>
    </message>
    <message>
        <source>There are no gold rows. Mark labelled rows that you are sure of as gold on the data page, to use them in hidden checks and qualifying rounds.</source>
        <translation>Es gibt keine Goldzeilen. Markieren Sie auf der Datenseite gelabelte Zeilen, bei denen Sie sicher sind, als Gold, um sie für verdeckte Kontrollen und Qualifikationsrunden zu nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gold row(s) serve for hidden checks and qualifying rounds.</source>
        <translation>
            <numerusform>%Ln Goldzeile dient für verdeckte Kontrollen und Qualifikationsrunden.</numerusform>
            <numerusform>%Ln Goldzeilen dienen für verdeckte Kontrollen und Qualifikationsrunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Make an annotator</source>
        <translation>Zum Annotator ma&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Make a lead</source>
        <translation>Zur Leitung ma&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Bring their votes back</source>
        <translation>Stimmen zu&amp;rückholen</translation>
    </message>
    <message>
        <source>&amp;Set their votes aside</source>
        <translation>Stimmen aus&amp;klammern</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Type their login on the server. Any other name is for someone who gets batches as files.</source>
        <translation>Geben Sie ihren Login auf dem Server ein. Jeder andere Name ist für jemanden, der Stapel als Dateien erhält.</translation>
    </message>
    <message>
        <source>They choose this name when they open the project.</source>
        <translation>Diesen Namen wählt die Person, wenn sie das Projekt öffnet.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Their work stays theirs.</source>
        <translation>Die Arbeit bleibt der Person zugeordnet.</translation>
    </message>
    <message>
        <source>The login with which they connect to the server. Without one, they have no access.</source>
        <translation>Der Login, mit dem sich die Person mit dem Server verbindet. Ohne ihn hat sie keinen Zugang.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>The votes of %1 count again.</source>
        <translation>Die Stimmen von %1 zählen wieder.</translation>
    </message>
    <message>
        <source>The votes of %1 no longer count, and their rows are open again where that leaves too few.</source>
        <translation>Die Stimmen von %1 zählen nicht mehr. Zeilen, denen dadurch Stimmen fehlen, sind wieder offen.</translation>
    </message>
    <message>
        <source>bringing back the votes of %1</source>
        <translation>Zurückholen der Stimmen von %1</translation>
    </message>
    <message>
        <source>setting aside the votes of %1</source>
        <translation>Ausklammern der Stimmen von %1</translation>
    </message>
    <message>
        <source>Start a qualifying round</source>
        <translation>Qualifikationsrunde starten</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Bestehensgrenze</translation>
    </message>
    <message>
        <source>Ask for &amp;judgments instead of annotations</source>
        <translation>&amp;Urteile statt Annotationen verlangen</translation>
    </message>
    <message>
        <source>Everyone gets these gold rows as a batch. A policy can then keep a batch for those who pass.</source>
        <translation>Alle erhalten diese Goldzeilen als Stapel. Regeln können dann einen Stapel denen vorbehalten, die bestehen.</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>Zeile&amp;n</translation>
    </message>
    <message>
        <source>Right answers to &amp;pass</source>
        <translation>R&amp;ichtige Antworten zum Bestehen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>starting a qualifying round</source>
        <translation>Start einer Qualifikationsrunde</translation>
    </message>
    <message>
        <source>The qualifying round is batch %1.</source>
        <translation>Die Qualifikationsrunde ist Stapel %1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PersonDialog</name>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Namen eingeben</translation>
    </message>
    <message>
        <source>Who is working?</source>
        <translation>Wer arbeitet?</translation>
    </message>
    <message>
        <source>Your answers are kept under your name. If it is not listed, type it.</source>
        <translation>Ihre Antworten werden unter Ihrem Namen gespeichert. Fehlt er in der Liste, geben Sie ihn ein.</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>new annotator</source>
        <translation>neuer Annotator</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PhrasingView</name>
    <message>
        <source>no slot</source>
        <translation>kein Slot</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Picker</name>
    <message>
        <source>Find among: %1</source>
        <translation>Suchen in: %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PolicyDialog</name>
    <message>
        <source>% of the rows</source>
        <translation>% der Zeilen</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Count each vote by its author&apos;s &amp;reliability</source>
        <translation>Stimmen nach &amp;Zuverlässigkeit gewichten</translation>
    </message>
    <message>
        <source>Ask for another vote only &amp;while it could matter</source>
        <translation>&amp;Weitere Stimmen nur, solange sie etwas ändern können</translation>
    </message>
    <message>
        <source> for every 100 rows</source>
        <translation> je 100 Zeilen</translation>
    </message>
    <message>
        <source>Only those who have passed a &amp;qualifying round</source>
        <translation>Nur wer eine &amp;Qualifikationsrunde bestanden hat</translation>
    </message>
    <message>
        <source>Policy of batch %1</source>
        <translation>Regeln für Stapel %1</translation>
    </message>
    <message>
        <source>the policy of batch %1</source>
        <translation>Regeln für Stapel %1</translation>
    </message>
    <message>
        <source>None: judge the labels that the rows have</source>
        <translation>Keine: vorhandene Labels beurteilen</translation>
    </message>
    <message>
        <source>&amp;Annotations of each row</source>
        <translation>&amp;Annotationen je Zeile</translation>
    </message>
    <message>
        <source>A &amp;second one for</source>
        <translation>&amp;Eine zweite für</translation>
    </message>
    <message>
        <source>Then &amp;judgments by others</source>
        <translation>Dann &amp;Urteile von anderen</translation>
    </message>
    <message>
        <source>Accept a label a&amp;t</source>
        <translation>&amp;Label annehmen ab</translation>
    </message>
    <message>
        <source>&amp;Hidden checks</source>
        <translation>&amp;Verdeckte Kontrollen</translation>
    </message>
    <message>
        <source>Checks need gold rows, which you mark on the data page.</source>
        <translation>Kontrollen brauchen Goldzeilen, die Sie auf der Datenseite markieren.</translation>
    </message>
    <message>
        <source>&amp;Only for (anyone, if none)</source>
        <translation>&amp;Nur für (leer: alle)</translation>
    </message>
    <message>
        <source>&amp;Copy from batch %1</source>
        <translation>Von Stapel %1 &amp;kopieren</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>One person answers each row, and their label is accepted at once.</source>
        <translation>Eine Person beantwortet jede Zeile, und ihr Label wird sofort angenommen.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PreviewRows</name>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Slots</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Annotator</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Vote, no label</source>
        <translation>Stimme, kein Label</translation>
    </message>
    <message>
        <source>Pool, with guess</source>
        <translation>Pool, mit Vermutung</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test, out of scope</source>
        <translation>Test, themenfremd</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PreviewView</name>
    <message>
        <source>An example, not to copy</source>
        <translation>Ein Beispiel, bitte nicht abschreiben</translation>
    </message>
    <message>
        <source>Does this fit?</source>
        <translation>Passt das?</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intent</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>A phrasing to try</source>
        <translation>Eine Formulierung zum Ausprobieren</translation>
    </message>
    <message>
        <source>Try it as a worker, with the values in {braces}</source>
        <translation>Als Worker ausprobieren, mit den Werten in {Klammern}</translation>
    </message>
    <message>
        <source>The writing task</source>
        <translation>Die Schreibaufgabe</translation>
    </message>
    <message>
        <source>The judging task</source>
        <translation>Die Urteilsaufgabe</translation>
    </message>
    <message>
        <source>Judges answer yes, no with a reason, or unsure. Here they see your phrasing once it passes, and until then the example.</source>
        <translation>Beurteiler antworten mit Ja, Nein mit Grund oder Unsicher. Hier sehen sie Ihre Formulierung, sobald sie besteht, und bis dahin das Beispiel.</translation>
    </message>
    <message>
        <source>This passes every check.</source>
        <translation>Das besteht alle Kontrollen.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ProgressView</name>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PurposeForm</name>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Rolle</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>&amp;Annotator</translation>
    </message>
    <message>
        <source>Unless the rows say</source>
        <translation>Falls nicht in den Zeilen</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>&amp;Domäne</translation>
    </message>
    <message>
        <source>For rows that name none</source>
        <translation>Für Zeilen ohne Angabe</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Leaves out the rows in another language, and is given to those that name none.</source>
        <translation>Lässt Zeilen in anderer Sprache aus und gilt für solche ohne Angabe.</translation>
    </message>
    <message>
        <source>&amp;Split</source>
        <translation>S&amp;plit</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Leaves out the rows that are marked as another part of their corpus.</source>
        <translation>Lässt Zeilen aus, die als anderer Teil ihres Korpus markiert sind.</translation>
    </message>
    <message>
        <source>Later state &amp;of</source>
        <translation>Neuer Stand &amp;von</translation>
    </message>
    <message>
        <source>For a bot that was imported before from another place.</source>
        <translation>Für einen Bot, der zuvor von einem anderen Ort importiert wurde.</translation>
    </message>
    <message>
        <source>No known bot</source>
        <translation>Kein bekannter Bot</translation>
    </message>
    <message>
        <source>These are people&apos;s answers, which count as votes.</source>
        <translation>Dies sind Antworten von Personen, die als Stimmen zählen.</translation>
    </message>
    <message>
        <source>The bot in this place</source>
        <translation>Der Bot an diesem Ort</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::QuestionsDialog</name>
    <message>
        <source>The job has no intent “%1”.</source>
        <translation>Der Job hat keinen Intent „%1“.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Use the &amp;made ones</source>
        <translation>Er&amp;zeugte verwenden</translation>
    </message>
    <message>
        <source>Questions with known answers</source>
        <translation>Fragen mit bekannter Antwort</translation>
    </message>
    <message>
        <source>Its &amp;intent</source>
        <translation>Ihr &amp;Intent</translation>
    </message>
    <message>
        <source>Tick those that a judge should accept. Double-click one, or press Enter, to edit it, and name each value: to {city: Leiden}.</source>
        <translation>Haken Sie an, was ein Beurteiler annehmen soll. Bearbeiten Sie eine Frage mit Doppelklick oder Enter, und benennen Sie jeden Wert: nach {city: Leiden}.</translation>
    </message>
    <message>
        <source>Drop your own questions, and use those that are made from the examples?</source>
        <translation>Ihre eigenen Fragen verwerfen und die aus den Beispielen erzeugten verwenden?</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>editing the questions</source>
        <translation>Bearbeiten der Fragen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReadingForm</name>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>E&amp;ncoding</source>
        <translation>Kodieru&amp;ng</translation>
    </message>
    <message>
        <source>UTF-8, or as marked</source>
        <translation>UTF-8 oder wie markiert</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>Which column holds what</source>
        <translation>Welche Spalte enthält was</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The first with a header</source>
        <translation>Das erste mit Kopfzeile</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>Spalte für %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message numerus="yes">
        <source>%Ln format(s)</source>
        <translation>
            <numerusform>%Ln Format</numerusform>
            <numerusform>%Ln Formate</numerusform>
        </translation>
    </message>
    <message>
        <source>Not recognised</source>
        <translation>Nicht erkannt</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Erkannt: %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultFlows</name>
    <message>
        <source>Build a test set</source>
        <translation>Testset erstellen</translation>
    </message>
    <message>
        <source>This samples all traffic, labelled or not, with more of the rare domains and of what the model is unsure about. The batch is tagged blind, and its rows are weighted back, so the results estimate live traffic. A sampled text that you have labelled before is tagged again, and the measured model never sees it.</source>
        <translation>Dies zieht eine Stichprobe aus dem gesamten Traffic, ob gelabelt oder nicht, mit mehr aus seltenen Domänen und von dem, wobei das Modell unsicher ist. Der Stapel wird blind getaggt und seine Zeilen werden zurückgewichtet, sodass die Ergebnisse den Live-Traffic schätzen. Ein gezogener Text, den Sie schon gelabelt haben, wird erneut getaggt, und das gemessene Modell sieht ihn nie.</translation>
    </message>
    <message>
        <source>&amp;Utterances</source>
        <translation>Ä&amp;ußerungen</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>Stichprobe ziehen</translation>
    </message>
    <message>
        <source>An error rate near a tenth is then known to about ±%L1 points.</source>
        <translation>Eine Fehlerrate um ein Zehntel ist dann auf etwa ±%L1 Punkte genau bekannt.</translation>
    </message>
    <message>
        <source>the test set</source>
        <translation>Testset</translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Jetzt taggen</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>Anderes Modell</translation>
    </message>
    <message>
        <source>The model’s name, which every figure of it will bear</source>
        <translation>Der Name des Modells, der bei allen seinen Zahlen steht</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Replace the predictions of “%1”?</source>
        <translation>Die Vorhersagen von „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Predictions: a table of truth, predicted and confidence, rows, or Rasa’s intent_errors.json</source>
        <translation>Vorhersagen: eine Tabelle mit truth, predicted und confidence, Zeilen oder Rasas intent_errors.json</translation>
    </message>
    <message>
        <source>Predictions (*.csv *.tsv *.jsonl *.json *.gz)</source>
        <translation>Vorhersagen (*.csv *.tsv *.jsonl *.json *.gz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Remove the predictions of “%1” from the project?</source>
        <translation>Die Vorhersagen von „%1“ aus dem Projekt entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>Bericht schreiben</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>-report</source>
        <translation>-bericht</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultView</name>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>All intents</source>
        <translation>Alle Intents</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultsImport</name>
    <message>
        <source>Import results</source>
        <translation>Ergebnisse importieren</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv)</source>
        <translation>Tabellen (*.csv *.tsv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>Übrige Zeilen importieren</translation>
    </message>
    <message>
        <source>Show the refused</source>
        <translation>Abgewiesene zeigen</translation>
    </message>
    <message>
        <source>Refused answers</source>
        <translation>Abgewiesene Antworten</translation>
    </message>
    <message>
        <source>These answers were not taken.</source>
        <translation>Diese Antworten wurden nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ResultsPage</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Remove this model…</source>
        <translation>Modell entfernen…</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen an</translation>
    </message>
    <message>
        <source>The best available rows</source>
        <translation>Beste verfügbare Zeilen</translation>
    </message>
    <message>
        <source>A sample of the traffic</source>
        <translation>Traffic-Stichprobe</translation>
    </message>
    <message>
        <source>All test rows</source>
        <translation>Alle Testzeilen</translation>
    </message>
    <message>
        <source>The training rows, cross-validated</source>
        <translation>Trainingszeilen, kreuzvalidiert</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>&amp;Selection</source>
        <translation>Aus&amp;wahl</translation>
    </message>
    <message>
        <source>Err&amp;ors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Thresho&amp;ld</source>
        <translation>&amp;Schwelle</translation>
    </message>
    <message>
        <source>Learning &amp;curves</source>
        <translation>&amp;Lernkurven</translation>
    </message>
    <message>
        <source>Si&amp;mulation</source>
        <translation>Si&amp;mulation</translation>
    </message>
    <message>
        <source>Views of the results</source>
        <translation>Ansichten der Ergebnisse</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Test set…</source>
        <translation>Testset…</translation>
    </message>
    <message>
        <source>Samples all traffic, to tag blind and measure on.</source>
        <translation>Zieht eine Stichprobe aus dem gesamten Traffic, zum blinden Taggen und Messen.</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>Anderes Modell…</translation>
    </message>
    <message>
        <source>Imports the predictions of the model that you ship.</source>
        <translation>Importiert die Vorhersagen des Modells, das Sie ausliefern.</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Writes all of these results as one HTML file.</source>
        <translation>Schreibt alle diese Ergebnisse in eine HTML-Datei.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Gleaner’s own</source>
        <translation>Gleaners eigenes</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReviewPage</name>
    <message>
        <source>The answers are hidden, since you could still vote on this row</source>
        <translation>Die Antworten sind verborgen, da Sie über diese Zeile noch abstimmen könnten</translation>
    </message>
    <message>
        <source>More votes are to come</source>
        <translation>Es stehen noch Stimmen aus</translation>
    </message>
    <message>
        <source>No label has the share that it needs: %1</source>
        <translation>Kein Label hat den nötigen Anteil: %1</translation>
    </message>
    <message>
        <source>The intent is accepted, and the slots are disputed</source>
        <translation>Der Intent ist angenommen, die Slots sind strittig</translation>
    </message>
    <message>
        <source>Nothing is left to decide</source>
        <translation>Es ist nichts mehr zu entscheiden</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Gemeldet</translation>
    </message>
    <message>
        <source>Rows to show</source>
        <translation>Gezeigte Zeilen</translation>
    </message>
    <message>
        <source>Rows to review</source>
        <translation>Zeilen zur Durchsicht</translation>
    </message>
    <message>
        <source>Disputed or flagged</source>
        <translation>Strittig oder gemeldet</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Pending more votes</source>
        <translation>Stimmen ausstehend</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts durchzusehen</translation>
    </message>
    <message>
        <source>Rows come here when their votes end in dispute, or when somebody flags them.</source>
        <translation>Zeilen erscheinen hier, wenn ihre Abstimmung strittig endet oder jemand sie meldet.</translation>
    </message>
    <message>
        <source>A reply for their inboxes, sent with your decision  (%1)</source>
        <translation>Antwort an die Beteiligten, gesendet mit Ihrer Entscheidung  (%1)</translation>
    </message>
    <message>
        <source>Guidelines and history</source>
        <translation>Richtlinien und Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>⚑ %1: %2</source>
        <translation>⚑ %1: %2</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>the decision on “%1”</source>
        <translation>Entscheidung zu „%1“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RivalsView</name>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>„%1“ von %2</translation>
    </message>
    <message>
        <source>Take  (%1)</source>
        <translation>Nehmen  (%1)</translation>
    </message>
    <message>
        <source>Nobody has labelled it</source>
        <translation>Niemand hat sie gelabelt</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowCommands</name>
    <message numerus="yes">
        <source>Relabel %Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile umlabeln</numerusform>
            <numerusform>%Ln Zeilen umlabeln</numerusform>
        </translation>
    </message>
    <message>
        <source>relabelling rows</source>
        <translation>Umlabeln von Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Relabelled %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile umgelabelt.</numerusform>
            <numerusform>%Ln Zeilen umgelabelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted, or with that intent already</source>
        <translation>gelöscht oder schon mit diesem Intent</translation>
    </message>
    <message>
        <source>moving rows</source>
        <translation>Verschieben von Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile verschoben.</numerusform>
            <numerusform>%Ln Zeilen verschoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>already there, deleted or without a label</source>
        <translation>schon dort, gelöscht oder ohne Label</translation>
    </message>
    <message>
        <source>already there, or deleted</source>
        <translation>schon dort oder gelöscht</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln row(s) to a batch</source>
        <translation>
            <numerusform>%Ln Zeile an einen Stapel senden</numerusform>
            <numerusform>%Ln Zeilen an einen Stapel senden</numerusform>
        </translation>
    </message>
    <message>
        <source>Make &amp;test rows of them</source>
        <translation>Testzeilen &amp;daraus machen</translation>
    </message>
    <message>
        <source>&amp;Blind: show no suggestions and no earlier labels</source>
        <translation>&amp;Blind: keine Vorschläge und früheren Labels zeigen</translation>
    </message>
    <message>
        <source>A row keeps its label until it is answered.</source>
        <translation>Eine Zeile behält ihr Label, bis sie beantwortet ist.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>sending rows to a batch</source>
        <translation>Senden von Zeilen an einen Stapel</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln row(s) to a new batch.</source>
        <translation>
            <numerusform>%Ln Zeile an einen neuen Stapel gesendet.</numerusform>
            <numerusform>%Ln Zeilen an einen neuen Stapel gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted, or waiting in a batch already</source>
        <translation>gelöscht oder schon in einem Stapel</translation>
    </message>
    <message>
        <source>marking gold</source>
        <translation>Markieren als Gold</translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as gold.</source>
        <translation>
            <numerusform>%Ln Zeile als Gold markiert.</numerusform>
            <numerusform>%Ln Zeilen als Gold markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>gold already, or without a label</source>
        <translation>schon Gold oder ohne Label</translation>
    </message>
    <message>
        <source>unmarking gold</source>
        <translation>Aufheben der Gold-Markierung</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are no longer gold.</source>
        <translation>
            <numerusform>%Ln Zeile ist nicht mehr Gold.</numerusform>
            <numerusform>%Ln Zeilen sind nicht mehr Gold.</numerusform>
        </translation>
    </message>
    <message>
        <source>not gold</source>
        <translation>nicht Gold</translation>
    </message>
    <message numerus="yes">
        <source>Flag %Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile melden</numerusform>
            <numerusform>%Ln Zeilen melden</numerusform>
        </translation>
    </message>
    <message>
        <source>What should the lead know?</source>
        <translation>Was soll die Leitung wissen?</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Melden</translation>
    </message>
    <message>
        <source>flagging rows</source>
        <translation>Melden von Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Flagged %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile gemeldet.</numerusform>
            <numerusform>%Ln Zeilen gemeldet.</numerusform>
        </translation>
    </message>
    <message>
        <source>flagged so already</source>
        <translation>schon so gemeldet</translation>
    </message>
    <message>
        <source>taking flags down</source>
        <translation>Aufheben von Meldungen</translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln flag(s) down.</source>
        <translation>
            <numerusform>%Ln Meldung aufgehoben.</numerusform>
            <numerusform>%Ln Meldungen aufgehoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>not flagged</source>
        <translation>nicht gemeldet</translation>
    </message>
    <message>
        <source>deleting rows</source>
        <translation>Löschen von Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile gelöscht.</numerusform>
            <numerusform>%Ln Zeilen gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted already</source>
        <translation>schon gelöscht</translation>
    </message>
    <message>
        <source>restoring rows</source>
        <translation>Wiederherstellen von Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>Restored %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile wiederhergestellt.</numerusform>
            <numerusform>%Ln Zeilen wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>not deleted</source>
        <translation>nicht gelöscht</translation>
    </message>
    <message numerus="yes">
        <source>Purge %Ln row(s)?</source>
        <translation>
            <numerusform>%Ln Zeile tilgen?</numerusform>
            <numerusform>%Ln Zeilen tilgen?</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Each text is erased from this project and its cache, with its metadata, labels and flags, and so is every copy that differs only in case or spacing. Later imports will leave it out. Other wordings, and any exports, are not touched.

This cannot be undone, and neither can anything before it.</source>
        <translation>Jeder Text wird samt Metadaten, Labels und Meldungen aus diesem Projekt und seinem Cache getilgt, ebenso jede Kopie, die nur in Groß- und Kleinschreibung oder Leerzeichen abweicht. Spätere Importe lassen ihn aus. Andere Wortlaute und Exporte bleiben unberührt.

Das lässt sich nicht rückgängig machen, und auch kein Schritt davor.</translation>
    </message>
    <message>
        <source>Purge for good</source>
        <translation>Endgültig tilgen</translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln alone: %1.</source>
        <translation>
            <numerusform>%Ln blieb unverändert: %1.</numerusform>
            <numerusform>%Ln blieben unverändert: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Jetzt taggen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowDialog</name>
    <message>
        <source>the edit of a row</source>
        <translation>Bearbeitung einer Zeile</translation>
    </message>
    <message>
        <source>Edit a row</source>
        <translation>Zeile bearbeiten</translation>
    </message>
    <message>
        <source>Cancel  (Esc)</source>
        <translation>Abbrechen  (Esc)</translation>
    </message>
    <message>
        <source>Save  (Enter)</source>
        <translation>Speichern  (Enter)</translation>
    </message>
    <message>
        <source>Leave this row without saving your changes?</source>
        <translation>Diese Zeile verlassen, ohne die Änderungen zu speichern?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowsModel</name>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Strittig</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
    <message>
        <source>%1, gold</source>
        <translation>%1, Gold</translation>
    </message>
    <message>
        <source>%1, disputed</source>
        <translation>%1, strittig</translation>
    </message>
    <message>
        <source>%1, skipped</source>
        <translation>%1, übersprungen</translation>
    </message>
    <message>
        <source>%1, waiting</source>
        <translation>%1, wartet</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Äußerung</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Antwort von</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Meldung</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowsView</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RunView</name>
    <message>
        <source>Or on any platform, through files</source>
        <translation>Oder auf jeder Plattform, über Dateien</translation>
    </message>
    <message>
        <source>A table of the sequences that lack phrasings.</source>
        <translation>Eine Tabelle der Sequenzen, denen Formulierungen fehlen.</translation>
    </message>
    <message>
        <source>Phrasings or judgments. They pass the same validators.</source>
        <translation>Formulierungen oder Urteile. Sie durchlaufen dieselben Validatoren.</translation>
    </message>
    <message>
        <source>A table of the phrasings that lack votes.</source>
        <translation>Eine Tabelle der Formulierungen, denen Stimmen fehlen.</translation>
    </message>
    <message>
        <source>Who did how much, here or through files.</source>
        <translation>Wer wie viel getan hat, hier oder über Dateien.</translation>
    </message>
    <message>
        <source>Starting adds its names to the schema. A small pilot shows whether workers understand it.</source>
        <translation>Der Start nimmt seine Namen ins Schema auf. Ein kleiner Pilotlauf zeigt, ob die Worker ihn verstehen.</translation>
    </message>
    <message numerus="yes">
        <source>It stops asking at %Ln phrasing(s). Then resume it in full, or pause it to revise it.</source>
        <translation>
            <numerusform>Bei %Ln Formulierung hält er an. Setzen Sie ihn dann ganz fort oder pausieren Sie ihn zum Überarbeiten.</numerusform>
            <numerusform>Bei %Ln Formulierungen hält er an. Setzen Sie ihn dann ganz fort oder pausieren Sie ihn zum Überarbeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted phrasings join the training data at once.</source>
        <translation>Angenommene Formulierungen kommen sofort in die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Workers get no new tasks. You can revise the job, and then resume it.</source>
        <translation>Die Worker erhalten keine neuen Aufgaben. Sie können den Job überarbeiten und dann fortsetzen.</translation>
    </message>
    <message>
        <source>Workers are told not to come back.</source>
        <translation>Die Worker erfahren, dass sie nicht wiederkommen sollen.</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>Lauschen auf</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>Only this machine reaches 127.0.0.1. On another of its addresses, the traffic is not encrypted.</source>
        <translation>Nur dieser Rechner erreicht 127.0.0.1. Über seine anderen Adressen ist der Datenverkehr unverschlüsselt.</translation>
    </message>
    <message>
        <source>Any free</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Optional: that of your TLS proxy, for the links</source>
        <translation>Optional: die Ihres TLS-Proxys, für die Links</translation>
    </message>
    <message>
        <source>In the workers’ browsers</source>
        <translation>In den Browsern der Worker</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The job’s link</source>
        <translation>Link des Jobs</translation>
    </message>
    <message>
        <source>For Prolific</source>
        <translation>Für Prolific</translation>
    </message>
    <message>
        <source>For Mechanical Turk</source>
        <translation>Für Mechanical Turk</translation>
    </message>
    <message>
        <source>Prolific fills in the worker’s id. On Mechanical Turk your task’s page appends it; a worker whose link has none is asked to type it.</source>
        <translation>Prolific trägt die Worker-ID ein. Bei Mechanical Turk hängt Ihre Aufgabenseite sie an; fehlt sie im Link, wird der Worker danach gefragt.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Der Link ist kopiert.</translation>
    </message>
    <message>
        <source>It cannot start yet. %1</source>
        <translation>Er kann noch nicht starten. %1</translation>
    </message>
    <message>
        <source>The server listens on %1, for all running jobs, while the project is open here.</source>
        <translation>Der Server lauscht auf %1, für alle laufenden Jobs, solange das Projekt hier geöffnet ist.</translation>
    </message>
    <message>
        <source>This window’s server is stopped. The links work once it runs.</source>
        <translation>Der Server dieses Fensters ist gestoppt. Die Links funktionieren, sobald er läuft.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SampleView</name>
    <message>
        <source>Does this fit?</source>
        <translation>Passt das?</translation>
    </message>
    <message>
        <source>The phrasing to check</source>
        <translation>Die zu prüfende Formulierung</translation>
    </message>
    <message>
        <source>Done  (Esc)</source>
        <translation>Fertig  (Esc)</translation>
    </message>
    <message>
        <source>No judged phrasing is waiting to be checked.</source>
        <translation>Keine beurteilte Formulierung wartet darauf, geprüft zu werden.</translation>
    </message>
    <message>
        <source>checking a phrasing</source>
        <translation>Prüfen einer Formulierung</translation>
    </message>
    <message>
        <source>Phrasing %L1 of %L2. Your answer measures the judges’ accuracy, and overrules them.</source>
        <translation>Formulierung %L1 von %L2. Ihre Antwort misst die Genauigkeit der Beurteiler und hat Vorrang.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaEditDialog</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename “%1” to</source>
        <translation>„%1“ umbenennen in</translation>
    </message>
    <message>
        <source>Merge “%1” into</source>
        <translation>„%1“ zusammenführen mit</translation>
    </message>
    <message>
        <source>Move “%1” to</source>
        <translation>„%1“ verschieben nach</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Der neue Name</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Type a few letters</source>
        <translation>Einige Buchstaben eingeben</translation>
    </message>
    <message numerus="yes">
        <source>This touches %Ln training row(s)</source>
        <translation>
            <numerusform>Das betrifft %Ln Trainingszeile</numerusform>
            <numerusform>Das betrifft %Ln Trainingszeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln test row(s).</source>
        <translation>
            <numerusform>und %Ln Testzeile.</numerusform>
            <numerusform>und %Ln Testzeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It deletes %Ln intent(s).</source>
        <translation>
            <numerusform>Es löscht %Ln Intent.</numerusform>
            <numerusform>Es löscht %Ln Intents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln intent(s), and merges any with the same name.</source>
        <translation>
            <numerusform>Es verschiebt %Ln Intent und führt gleichnamige zusammen.</numerusform>
            <numerusform>Es verschiebt %Ln Intents und führt gleichnamige zusammen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %Ln span(s).</source>
        <translation>
            <numerusform>Es entfernt %Ln Textstelle.</numerusform>
            <numerusform>Es entfernt %Ln Textstellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln span(s).</source>
        <translation>
            <numerusform>Es ändert %Ln Textstelle.</numerusform>
            <numerusform>Es ändert %Ln Textstellen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It returns %Ln row(s) to the pool, without a label.</source>
        <translation>
            <numerusform>Es legt %Ln Zeile ohne Label in den Pool zurück.</numerusform>
            <numerusform>Es legt %Ln Zeilen ohne Label in den Pool zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo it.</source>
        <translation>Sie können es rückgängig machen.</translation>
    </message>
    <message>
        <source>renaming “%1”</source>
        <translation>Umbenennen von „%1“</translation>
    </message>
    <message>
        <source>merging “%1”</source>
        <translation>Zusammenführen von „%1“</translation>
    </message>
    <message>
        <source>moving “%1”</source>
        <translation>Verschieben von „%1“</translation>
    </message>
    <message>
        <source>deleting “%1”</source>
        <translation>Löschen von „%1“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaPage</name>
    <message>
        <source>Find a name</source>
        <translation>Namen suchen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a domain</source>
        <translation>Domäne hinzufügen</translation>
    </message>
    <message>
        <source>Add an intent</source>
        <translation>Intent hinzufügen</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Slot hinzufügen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Its name, in the domain “%1”</source>
        <translation>Name, in der Domäne „%1“</translation>
    </message>
    <message>
        <source>adding “%1”</source>
        <translation>Hinzufügen von „%1“</translation>
    </message>
    <message>
        <source>splitting “%1”</source>
        <translation>Aufteilen von „%1“</translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 has %Ln row(s).</source>
        <translation>
            <numerusform>Stapel %1 hat %Ln Zeile.</numerusform>
            <numerusform>Stapel %1 hat %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Jetzt taggen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilen</translation>
    </message>
    <message numerus="yes">
        <source>This sends %Ln row(s) of “%1” back to the desk as a batch, where a digit gives each its new intent and keeps its spans. Name the new intents, between commas.</source>
        <translation>
            <numerusform>Dies schickt %Ln Zeile von „%1“ als Stapel zurück an den Arbeitsplatz. Dort gibt eine Ziffer ihr den neuen Intent, und die Textstellen bleiben. Nennen Sie die neuen Intents, durch Kommas getrennt.</numerusform>
            <numerusform>Dies schickt %Ln Zeilen von „%1“ als Stapel zurück an den Arbeitsplatz. Dort gibt eine Ziffer jeder den neuen Intent, und die Textstellen bleiben. Nennen Sie die neuen Intents, durch Kommas getrennt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SelectionPanel</name>
    <message>
        <source>F&amp;or test rows</source>
        <translation>Für Testzeilen</translation>
    </message>
    <message>
        <source>Select the next batch &amp;ahead</source>
        <translation>Nächsten Stapel v&amp;orab auswählen</translation>
    </message>
    <message>
        <source>&amp;Measure on test rows</source>
        <translation>An Testzeilen &amp;messen</translation>
    </message>
    <message>
        <source>&amp;Select a batch</source>
        <translation>&amp;Stapel auswählen</translation>
    </message>
    <message>
        <source>&amp;New target…</source>
        <translation>Neues &amp;Ziel…</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Find new &amp;intents…</source>
        <translation>Neue &amp;Intents finden…</translation>
    </message>
    <message>
        <source>Shows the clusters of the pool that fit no known intent.</source>
        <translation>Zeigt die Cluster des Pools, die zu keinem bekannten Intent passen.</translation>
    </message>
    <message>
        <source>Only while a target lacks labels: movie, film, showtimes</source>
        <translation>Nur solange einem Ziel Labels fehlen: Film, Kino, Vorstellung</translation>
    </message>
    <message>
        <source>&amp;Keywords</source>
        <translation>Sti&amp;chwörter</translation>
    </message>
    <message>
        <source>Pi&amp;ck from</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>St&amp;rategy</source>
        <translation>St&amp;rategie</translation>
    </message>
    <message>
        <source>for each ticked domain</source>
        <translation>je angehakter Domäne</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Its labels become test rows, and it is tagged blind. A random strategy gives the fairest test.</source>
        <translation>Seine Labels werden zu Testzeilen, und er wird blind getaggt. Eine Zufallsstrategie ergibt den fairsten Test.</translation>
    </message>
    <message>
        <source>When a batch is nearly done, the desk selects another like it, so that nobody waits.</source>
        <translation>Ist ein Stapel fast erledigt, wählt der Arbeitsplatz einen gleichartigen aus, damit niemand wartet.</translation>
    </message>
    <message>
        <source>Tick at least one domain or intent.</source>
        <translation>Haken Sie mindestens eine Domäne oder einen Intent an.</translation>
    </message>
    <message>
        <source>Keywords describe one domain. Tick only that one, or clear them.</source>
        <translation>Stichwörter beschreiben eine Domäne. Haken Sie nur diese an oder löschen Sie die Stichwörter.</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Optional: one new intent inside the domain</source>
        <translation>Optional: ein neuer Intent in der Domäne</translation>
    </message>
    <message>
        <source>Words that its utterances contain, between commas</source>
        <translation>Wörter aus seinen Äußerungen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>&amp;Domain</source>
        <translation>&amp;Domäne</translation>
    </message>
    <message>
        <source>&amp;Intent</source>
        <translation>&amp;Intent</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>There are no domains yet. Import labelled rows, add a target, or select now for a varied first batch.</source>
        <translation>Es gibt noch keine Domänen. Importieren Sie gelabelte Zeilen, legen Sie ein Ziel an oder wählen Sie gleich einen vielfältigen ersten Stapel aus.</translation>
    </message>
    <message>
        <source>Tick the domains or intents that need more labels.</source>
        <translation>Haken Sie die Domänen oder Intents an, die mehr Labels brauchen.</translation>
    </message>
    <message>
        <source>Trains the model on all labels, and shows each domain&apos;s error rate.</source>
        <translation>Trainiert das Modell mit allen Labels und zeigt die Fehlerrate jeder Domäne.</translation>
    </message>
    <message>
        <source>Import test rows first.</source>
        <translation>Importieren Sie zuerst Testzeilen.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SelectionView</name>
    <message>
        <source>In detail</source>
        <translation>Im Detail</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SendFlow</name>
    <message>
        <source>It opens on their desk, with the schema and its guidelines. Import it when it comes back.</source>
        <translation>Die Datei öffnet sich am Arbeitsplatz der Person, mit Schema und Richtlinien. Importieren Sie sie, wenn sie zurückkommt.</translation>
    </message>
    <message>
        <source>They fill in an answer for each row. Import the file when it comes back.</source>
        <translation>Die Person trägt für jede Zeile eine Antwort ein. Importieren Sie die Datei, wenn sie zurückkommt.</translation>
    </message>
    <message>
        <source>Load it into a project of that tool, with the same names for intents and slots. Then import the tool&apos;s export.</source>
        <translation>Laden Sie sie in ein Projekt dieses Tools, mit denselben Namen für Intents und Slots. Importieren Sie dann den Export des Tools.</translation>
    </message>
    <message>
        <source>Send batch %1 as a file</source>
        <translation>Stapel %1 als Datei senden</translation>
    </message>
    <message>
        <source>A known or a new name</source>
        <translation>Ein bekannter oder neuer Name</translation>
    </message>
    <message>
        <source>Include the rows&apos; &amp;metadata</source>
        <translation>&amp;Metadaten der Zeilen mitsenden</translation>
    </message>
    <message>
        <source>The file holds the rows that are open to this person.</source>
        <translation>Die Datei enthält die Zeilen, die für diese Person offen sind.</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>&amp;Für</translation>
    </message>
    <message>
        <source>To open in Gleaner</source>
        <translation>Zum Öffnen in Gleaner</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>&amp;Als</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>To open in Gleaner (*.gleaner)</source>
        <translation>Zum Öffnen in Gleaner (*.gleaner)</translation>
    </message>
    <message>
        <source>Send a batch</source>
        <translation>Stapel senden</translation>
    </message>
    <message>
        <source>batch-%1-for-%2</source>
        <translation>stapel-%1-fuer-%2</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) for %1 to %2.</source>
        <translation>
            <numerusform>%Ln Zeile für %1 in %2 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen für %1 in %2 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Label Studio also needs a labelling config with your intents and slots.</source>
        <translation>Label Studio braucht außerdem eine Labeling-Konfiguration mit Ihren Intents und Slots.</translation>
    </message>
    <message>
        <source>Copy the config</source>
        <translation>Konfiguration kopieren</translation>
    </message>
    <message>
        <source>Copied. In Label Studio, paste it under Settings → Labeling Interface → Code.</source>
        <translation>Kopiert. Fügen Sie sie in Label Studio unter Settings → Labeling Interface → Code ein.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SequenceTable</name>
    <message>
        <source>Sequence, and its example (double-click to edit)</source>
        <translation>Sequenz und Beispiel (Doppelklick bearbeitet)</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>Trainingszeilen</translation>
    </message>
    <message>
        <source>switching a sequence</source>
        <translation>Umschalten einer Sequenz</translation>
    </message>
    <message>
        <source>editing an example</source>
        <translation>Bearbeiten eines Beispiels</translation>
    </message>
    <message>
        <source>no gap: %1</source>
        <translation>keine Lücke: %1</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>Passt nicht: %1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Empty for a made example</source>
        <translation>Leer für ein erzeugtes Beispiel</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>No parameter</source>
        <translation>Kein Parameter</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ServerDialog</name>
    <message>
        <source>postgresql://LOGIN@HOST/DATABASE</source>
        <translation>postgresql://LOGIN@HOST/DATENBANK</translation>
    </message>
    <message>
        <source>It is not stored. Leave it empty if ~/.pgpass has it.</source>
        <translation>Wird nicht gespeichert. Leer lassen, wenn es in ~/.pgpass steht.</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Open a project on a server</source>
        <translation>Projekt auf einem Server öffnen</translation>
    </message>
    <message>
        <source>Your lead has the address. You work under the login that is in it.</source>
        <translation>Die Adresse hat Ihre Leitung. Sie arbeiten unter dem Login, der darin steht.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Serving</name>
    <message>
        <source>The server: %1</source>
        <translation>Der Server: %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Session</name>
    <message>
        <source>No next batch was selected. %1</source>
        <translation>Es wurde kein nächster Stapel ausgewählt. %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Nothing was saved, because an edit is still running. Try again when it has finished.</source>
        <translation>Nichts wurde gespeichert, da noch eine Änderung läuft. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Cannot undo %1. %2</source>
        <translation>Rückgängig nicht möglich: %1. %2</translation>
    </message>
    <message>
        <source>Cannot redo %1. %2</source>
        <translation>Wiederholen nicht möglich: %1. %2</translation>
    </message>
    <message>
        <source>Pass over this step</source>
        <translation>Schritt übergehen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ShortcutSheet</name>
    <message>
        <source>Keys of the chosen command</source>
        <translation>Tasten des gewählten Befehls</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Befehle und ihre Tasten</translation>
    </message>
    <message>
        <source>Restore the &amp;defaults</source>
        <translation>&amp;Standard wiederherstellen</translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation>Taggen</translation>
    </message>
    <message>
        <source>Accept and go on, or apply the highlighted label</source>
        <translation>Annehmen und weiter, oder das hervorgehobene Label anwenden</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Take another reading</source>
        <translation>Andere Lesart nehmen</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Find an intent, or a slot for the selected words</source>
        <translation>Intent suchen, oder Slot für die ausgewählten Wörter</translation>
    </message>
    <message>
        <source>Letters, ↑, ↓</source>
        <translation>Buchstaben, ↑, ↓</translation>
    </message>
    <message>
        <source>Clear what is typed, and then the selection</source>
        <translation>Eingabe löschen, dann die Auswahl aufheben</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Labels, as set in the schema</source>
        <translation>Labels, wie im Schema festgelegt</translation>
    </message>
    <message>
        <source>To rebind a command, choose it, press Enter, and press the new keys.</source>
        <translation>Um einen Befehl neu zu belegen, wählen Sie ihn, drücken Enter und dann die neuen Tasten.</translation>
    </message>
    <message>
        <source>%1 is taken by “%2”.</source>
        <translation>%1 ist mit „%2“ belegt.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SimulationView</name>
    <message>
        <source>Corpus</source>
        <translation>Korpus</translation>
    </message>
    <message>
        <source>The three largest</source>
        <translation>Die drei größten</translation>
    </message>
    <message>
        <source>Random picks, and the default</source>
        <translation>Zufall und Standard</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Also in one round</source>
        <translation>Auch in einer Runde</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Sta&amp;rten</translation>
    </message>
    <message>
        <source>This project’s labels</source>
        <translation>Labels dieses Projekts</translation>
    </message>
    <message>
        <source>A file of labelled rows…</source>
        <translation>Datei mit gelabelten Zeilen…</translation>
    </message>
    <message>
        <source>Which strategy needs the fewest labels?</source>
        <translation>Welche Strategie braucht die wenigsten Labels?</translation>
    </message>
    <message>
        <source>A simulation hides the labels of a corpus, and reveals them as a strategy picks. Each target in turn starts with only a few. Choose what to compare, and press Run.</source>
        <translation>Eine Simulation verbirgt die Labels eines Korpus und deckt sie auf, wenn eine Strategie sie auswählt. Jedes Ziel beginnt der Reihe nach mit nur wenigen. Wählen Sie, was verglichen wird, und drücken Sie „Starten“.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>First labels</source>
        <translation>Erste Labels</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Stapelgröße</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Added noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>A labelled corpus</source>
        <translation>Ein gelabeltes Korpus</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Corpus: %1.</source>
        <translation>Korpus: %1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SnapshotsDialog</name>
    <message>
        <source>Snapshots</source>
        <translation>Snapshots</translation>
    </message>
    <message>
        <source>Intents that differ</source>
        <translation>Abweichende Intents</translation>
    </message>
    <message>
        <source>Rows that differ</source>
        <translation>Abweichende Zeilen</translation>
    </message>
    <message>
        <source>Snapshots of the training data</source>
        <translation>Snapshots der Trainingsdaten</translation>
    </message>
    <message>
        <source>&amp;New snapshot…</source>
        <translation>&amp;Neuer Snapshot…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Löschen…</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>A snapshot keeps the training data as it is, say for a release. It exports the same ever after.</source>
        <translation>Ein Snapshot hält die Trainingsdaten fest, wie sie sind, etwa für ein Release. Sein Export bleibt immer gleich.</translation>
    </message>
    <message>
        <source>The training data now</source>
        <translation>Aktuelle Trainingsdaten</translation>
    </message>
    <message>
        <source>New snapshot</source>
        <translation>Neuer Snapshot</translation>
    </message>
    <message>
        <source>A name for the training data as it is now</source>
        <translation>Ein Name für den jetzigen Stand der Trainingsdaten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete the snapshot “%1”? This cannot be undone.</source>
        <translation>Den Snapshot „%1“ löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Deleting</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>There is no snapshot yet.</source>
        <translation>Es gibt noch keinen Snapshot.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>Äußerung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TargetTree</name>
    <message>
        <source>Domain or intent</source>
        <translation>Domäne oder Intent</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>The slot error rate on the test rows. Lower is better.</source>
        <translation>Die Slot-Fehlerrate auf den Testzeilen. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TeamPage</name>
    <message>
        <source>Views of the team</source>
        <translation>Ansichten des Teams</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Personen</translation>
    </message>
    <message>
        <source>A&amp;greement</source>
        <translation>Übereinstimmun&amp;g</translation>
    </message>
    <message>
        <source>Thresh&amp;old</source>
        <translation>&amp;Schwelle</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>All batches</source>
        <translation>Alle Stapel</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>Stapel %1</translation>
    </message>
    <message>
        <source>Imported outside a batch</source>
        <translation>Ohne Stapel importiert</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdExplorer</name>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>&amp;Weighted by reliability</source>
        <translation>N&amp;ach Zuverlässigkeit gewichtet</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>An&amp;wenden</translation>
    </message>
    <message>
        <source>Rows by threshold</source>
        <translation>Zeilen nach Schwelle</translation>
    </message>
    <message>
        <source>Accuracy by threshold</source>
        <translation>Genauigkeit nach Schwelle</translation>
    </message>
    <message>
        <source>Accept a label at</source>
        <translation>Label annehmen ab</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Intent only: slots to review</source>
        <translation>Nur Intent: Slots zur Durchsicht</translation>
    </message>
    <message>
        <source>Rejected: to review</source>
        <translation>Abgelehnt: zur Durchsicht</translation>
    </message>
    <message>
        <source>Pending more votes</source>
        <translation>Stimmen ausstehend</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>Now: differs by batch</source>
        <translation>Jetzt: je nach Stapel</translation>
    </message>
    <message>
        <source>To see how many accepted labels are right, mix hidden checks into a batch, or mark rows with votes as gold once you have verified them.</source>
        <translation>Um zu sehen, wie viele angenommene Labels stimmen, mischen Sie verdeckte Kontrollen in einen Stapel, oder markieren Sie Zeilen mit Stimmen als Gold, nachdem Sie sie überprüft haben.</translation>
    </message>
    <message>
        <source>On rows with known answers, %1 of %L2 proposed labels are right, and %3 of the %L4 that are accepted.</source>
        <translation>Bei Zeilen mit bekannter Antwort stimmen %1 von %L2 vorgeschlagenen Labels und %3 der %L4 angenommenen.</translation>
    </message>
    <message>
        <source>the change of the threshold</source>
        <translation>Änderung der Schwelle</translation>
    </message>
    <message>
        <source>A label now needs %1.</source>
        <translation>Ein Label braucht jetzt %1.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdField</name>
    <message>
        <source>A share of the votes, such as 2 of 3, 3/4 or 0.67</source>
        <translation>Ein Anteil der Stimmen, etwa 2 von 3, 3/4 oder 0,67</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ThresholdView</name>
    <message>
        <source>Bars for</source>
        <translation>Balken für</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::TickList</name>
    <message>
        <source>%1
Double-click or press F2 to edit it.</source>
        <translation>%1
Zum Bearbeiten doppelklicken oder F2 drücken.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ValueListsDialog</name>
    <message>
        <source>Lists of values</source>
        <translation>Wertelisten</translation>
    </message>
    <message>
        <source>The project has no lists of values.</source>
        <translation>Das Projekt hat keine Wertelisten.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Slot of the new values</source>
        <translation>Slot der neuen Werte</translation>
    </message>
    <message>
        <source>Values, as the file says</source>
        <translation>Werte, laut Datei</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>&amp;Add a file…</source>
        <translation>&amp;Datei hinzufügen…</translation>
    </message>
    <message>
        <source>The model uses lists such as your cities or products to find slots, and exports to a bot carry them. A file can be plain lines, a table, a GeoNames dump or labelled rows.</source>
        <translation>Mit Listen wie Ihren Städten oder Produkten findet das Modell Slots, und Exporte in einen Bot enthalten sie. Eine Datei kann einfache Textzeilen, eine Tabelle, einen GeoNames-Dump oder gelabelte Zeilen enthalten.</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>adding the values of %1</source>
        <translation>Hinzufügen der Werte von %1</translation>
    </message>
    <message>
        <source>removing the lists of %1</source>
        <translation>Entfernen der Listen von %1</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Verdicts</name>
    <message>
        <source>Unsupported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>Junk</source>
        <translation>Müll</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Skipped: needs context</source>
        <translation>Übersprungen: Kontext nötig</translation>
    </message>
    <message>
        <source>Skipped: several intents</source>
        <translation>Übersprungen: mehrere Intents</translation>
    </message>
    <message>
        <source>Skipped: other language</source>
        <translation>Übersprungen: andere Sprache</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>No: intent</source>
        <translation>Nein: Intent</translation>
    </message>
    <message>
        <source>No: slots</source>
        <translation>Nein: Slots</translation>
    </message>
    <message>
        <source>No: language</source>
        <translation>Nein: Sprache</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>Gleaner</source>
        <translation>Gleaner</translation>
    </message>
    <message>
        <source>&amp;Try the demo</source>
        <translation>De&amp;mo ausprobieren</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open on a &amp;server…</source>
        <translation>Auf &amp;Server öffnen…</translation>
    </message>
    <message>
        <source>Pick the utterances worth labelling, tag them, and export training data for your voice assistant or chatbot.</source>
        <translation>Wählen Sie die Äußerungen aus, die ein Label lohnen, taggen Sie sie und exportieren Sie Trainingsdaten für Ihren Sprachassistenten oder Chatbot.</translation>
    </message>
    <message>
        <source>The demo is synthetic: an assistant with five domains that needs labels for a new one, cinema.</source>
        <translation>Die Demo ist synthetisch: ein Assistent mit fünf Domänen, der Labels für eine neue braucht, „cinema“.</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Words</name>
    <message>
        <source>New slot “%1”</source>
        <translation>Neuer Slot „%1“</translation>
    </message>
    <message>
        <source>New domain and intent “%1”</source>
        <translation>Neue Domäne mit Intent „%1“</translation>
    </message>
    <message>
        <source>New intent “%1”</source>
        <translation>Neuer Intent „%1“</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WorkersView</name>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Release the id…</source>
        <translation>ID freigeben…</translation>
    </message>
    <message>
        <source>Lets the worker go on in another browser.</source>
        <translation>Lässt den Worker in einem anderen Browser weitermachen.</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Nobody has worked on the job yet.</source>
        <translation>Noch hat niemand an dem Job gearbeitet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln worker(s).</source>
        <translation>
            <numerusform>%Ln Worker.</numerusform>
            <numerusform>%Ln Worker.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Ausklammern</translation>
    </message>
    <message>
        <source>The work of %1 counts again.</source>
        <translation>Die Arbeit von %1 zählt wieder.</translation>
    </message>
    <message>
        <source>The work of %1 no longer counts, and they get no more tasks.</source>
        <translation>Die Arbeit von %1 zählt nicht mehr, und die Person erhält keine Aufgaben mehr.</translation>
    </message>
    <message>
        <source>bringing back %1</source>
        <translation>Zurückholen von %1</translation>
    </message>
    <message>
        <source>setting aside %1</source>
        <translation>Ausklammern von %1</translation>
    </message>
    <message>
        <source>Release “%1”? The next browser that comes with this id takes it over.</source>
        <translation>„%1“ freigeben? Der nächste Browser, der mit dieser ID kommt, übernimmt sie.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>%1 can go on in another browser.</source>
        <translation>%1 kann in einem anderen Browser weitermachen.</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::Workspace</name>
    <message>
        <source>%1 Gleaner keeps what you have typed, and goes on trying.</source>
        <translation>%1 Gleaner behält Ihre Eingabe und versucht es weiter.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Arbeitsplatz</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Durchsicht</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Crowd</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Export training data…</source>
        <translation>Trainingsdaten-Export…</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Selecting</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Writing back</source>
        <translation>Zurückschreiben</translation>
    </message>
    <message>
        <source>Work as someone else</source>
        <translation>Als andere Person fortfahren</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>A guideline is not saved.</source>
        <translation>Eine Richtlinie ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>An edit is still running, and would be cancelled.</source>
        <translation>Eine Änderung läuft noch und würde abgebrochen.</translation>
    </message>
    <message>
        <source>The last answer is not saved yet.</source>
        <translation>Die letzte Antwort ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>The desk has edits that are marked “Not saved”.</source>
        <translation>Am Arbeitsplatz gibt es Änderungen mit dem Vermerk „Nicht gespeichert“.</translation>
    </message>
    <message>
        <source>An import or export is still running, and would be cancelled.</source>
        <translation>Ein Import oder Export läuft noch und würde abgebrochen.</translation>
    </message>
    <message>
        <source>Batch %1 is ready.</source>
        <translation>Stapel %1 ist bereit.</translation>
    </message>
    <message>
        <source>Tag it now</source>
        <translation>Jetzt taggen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WriteBackDialog</name>
    <message>
        <source>These are the first %L1 lines. The command write-back prints all.</source>
        <translation>Dies sind die ersten %L1 Zeilen. Der Befehl write-back gibt alle aus.</translation>
    </message>
    <message>
        <source>It was changed in Gleaner too.</source>
        <translation>Es wurde auch in Gleaner geändert.</translation>
    </message>
    <message>
        <source>Add generated rows too</source>
        <translation>Auch erzeugte Zeilen hinzufügen</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Changed in the bot</source>
        <translation>Im Bot geändert</translation>
    </message>
    <message>
        <source>Write back</source>
        <translation>Zurückschreiben</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Other domains</source>
        <translation>Andere Domänen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Write to the bot</source>
        <translation>In den Bot schreiben</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>This cannot be written back.</source>
        <translation>Das lässt sich nicht zurückschreiben.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add all</source>
        <translation>Alle hinzufügen</translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WriteBackFlow</name>
    <message>
        <source>Only a lead can write back to a bot.</source>
        <translation>Nur die Leitung kann in einen Bot zurückschreiben.</translation>
    </message>
    <message>
        <source>Another write-back is still running.</source>
        <translation>Es wird noch zurückgeschrieben.</translation>
    </message>
    <message>
        <source>Import a Rasa bot or a Dialogflow agent first, to write back into it.</source>
        <translation>Importieren Sie zuerst einen Rasa-Bot oder Dialogflow-Agenten, um in ihn zurückzuschreiben.</translation>
    </message>
    <message>
        <source>Written to %1.</source>
        <translation>In %1 geschrieben.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The .gleaner file or postgresql:// address to open.</source>
        <translation>Die zu öffnende .gleaner-Datei oder postgresql://-Adresse.</translation>
    </message>
</context>
<context>
    <name>notes</name>
    <message>
        <source>a negative</source>
        <translation>ein Negativ</translation>
    </message>
</context>
</TS>
