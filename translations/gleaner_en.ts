<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>Listed %L1 of %Ln training row(s).</source>
        <translation>
            <numerusform>Listed %L1 of %Ln training row.</numerusform>
            <numerusform>Listed %L1 of %Ln training rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pool has %Ln open utterance(s) within these limits: %1.</source>
        <translation>
            <numerusform>The pool has %Ln open utterance within these limits: %1.</numerusform>
            <numerusform>The pool has %Ln open utterances within these limits: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln utterance(s), %1 of the traffic</source>
        <translation>
            <numerusform>%Ln utterance, %1 of the traffic</numerusform>
            <numerusform>%Ln utterances, %1 of the traffic</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %Ln row(s) as enrichment %1.</source>
        <translation>
            <numerusform>Kept %Ln row as enrichment %1.</numerusform>
            <numerusform>Kept %Ln rows as enrichment %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %Ln row(s), and stored none. Add --keep to store the same rows.</source>
        <translation>
            <numerusform>Made %Ln row, and stored none. Add --keep to store the same rows.</numerusform>
            <numerusform>Made %Ln rows, and stored none. Add --keep to store the same rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated row(s).</source>
        <translation>
            <numerusform>Removed %Ln generated row.</numerusform>
            <numerusform>Removed %Ln generated rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s).</source>
        <translation>
            <numerusform>Exported %Ln row.</numerusform>
            <numerusform>Exported %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %Ln row(s).</source>
        <translation>
            <numerusform>Found %Ln row.</numerusform>
            <numerusform>Found %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are no longer gold.</source>
        <translation>
            <numerusform>%Ln row is no longer gold.</numerusform>
            <numerusform>%Ln rows are no longer gold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as gold.</source>
        <translation>
            <numerusform>Marked %Ln row as gold.</numerusform>
            <numerusform>Marked %Ln rows as gold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) for %1.</source>
        <translation>
            <numerusform>Wrote %Ln row for %1.</numerusform>
            <numerusform>Wrote %Ln rows for %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n annotation(s)</source>
        <translation>
            <numerusform>%n annotation</numerusform>
            <numerusform>%n annotations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n judgment(s)</source>
        <translation>
            <numerusform>%n judgment</numerusform>
            <numerusform>%n judgments</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With only %Ln gold row(s), there will be fewer checks than that.</source>
        <translation>
            <numerusform>With only %Ln gold row, there will be fewer checks than that.</numerusform>
            <numerusform>With only %Ln gold rows, there will be fewer checks than that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be read.</source>
        <translation>
            <numerusform>%Ln row cannot be read.</numerusform>
            <numerusform>%Ln rows cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the line has %n column(s), and the others have %1</source>
        <translation>
            <numerusform>the line has %n column, and the others have %1</numerusform>
            <numerusform>the line has %n columns, and the others have %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the span %1 is out of range: the text has %n character(s)</source>
        <translation>
            <numerusform>the span %1 is out of range: the text has %n character</numerusform>
            <numerusform>the span %1 is out of range: the text has %n characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s), but the header has %1</source>
        <translation>
            <numerusform>the row has %n cell, but the header has %1</numerusform>
            <numerusform>the row has %n cells, but the header has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same text has the proposed label in %Ln other row(s).</source>
        <translation>
            <numerusform>The same text has the proposed label in %Ln other row.</numerusform>
            <numerusform>The same text has the proposed label in %Ln other rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It stands for %Ln answer(s) of “%1”.</source>
        <translation>
            <numerusform>It stands for %Ln answer of “%1”.</numerusform>
            <numerusform>It stands for %Ln answers of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No cluster among the %Ln unlabelled utterance(s) stands apart from the known intents.</source>
        <translation>
            <numerusform>No cluster among the %Ln unlabelled utterance stands apart from the known intents.</numerusform>
            <numerusform>No cluster among the %Ln unlabelled utterances stands apart from the known intents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched a sample of %L1 from %Ln unlabelled utterance(s). Sizes are estimates for them all.</source>
        <translation>
            <numerusform>Searched a sample of %L1 from %Ln unlabelled utterance. Sizes are estimates.</numerusform>
            <numerusform>Searched a sample of %L1 from %Ln unlabelled utterances. Sizes are estimates for them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Searched %Ln unlabelled utterance(s).</source>
        <translation>
            <numerusform>Searched %Ln unlabelled utterance.</numerusform>
            <numerusform>Searched %Ln unlabelled utterances.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grammar adds %n name(s) to the schema.</source>
        <translation>
            <numerusform>The grammar adds %n name to the schema.</numerusform>
            <numerusform>The grammar adds %n names to the schema.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n slot</numerusform>
            <numerusform>%n slots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln value(s) for %2.</source>
        <translation>
            <numerusform>%1 has %Ln value for %2.</numerusform>
            <numerusform>%1 has %Ln values for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These settings give only %Ln new row(s).</source>
        <translation>
            <numerusform>These settings give only %Ln new row.</numerusform>
            <numerusform>These settings give only %Ln new rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln went out without slots, since those are disputed.</source>
        <translation>
            <numerusform>%Ln went out without slots, since those are disputed.</numerusform>
            <numerusform>%Ln went out without slots, since those are disputed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went out under the bot&apos;s intent for what is out of scope.</source>
        <translation>
            <numerusform>%Ln negative went out under the bot&apos;s intent for what is out of scope.</numerusform>
            <numerusform>%Ln negatives went out under the bot&apos;s intent for what is out of scope.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have been purged since the snapshot was made.</source>
        <translation>
            <numerusform>%Ln row has been purged since the snapshot was made.</numerusform>
            <numerusform>%Ln rows have been purged since the snapshot was made.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln e-mail address(es) are masked.</source>
        <translation>
            <numerusform>%Ln e-mail address is masked.</numerusform>
            <numerusform>%Ln e-mail addresses are masked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone number(s) are masked.</source>
        <translation>
            <numerusform>%Ln phone number is masked.</numerusform>
            <numerusform>%Ln phone numbers are masked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card number(s) are masked.</source>
        <translation>
            <numerusform>%Ln card number is masked.</numerusform>
            <numerusform>%Ln card numbers are masked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) of “%1” are masked.</source>
        <translation>
            <numerusform>%Ln match of “%1” is masked.</numerusform>
            <numerusform>%Ln matches of “%1” are masked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln bad row(s).</source>
        <translation>
            <numerusform>Skipped %Ln bad row.</numerusform>
            <numerusform>Skipped %Ln bad rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) whose text was purged.</source>
        <translation>
            <numerusform>Left out %Ln row whose text was purged.</numerusform>
            <numerusform>Left out %Ln rows whose text was purged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brought %Ln new label(s): %1.</source>
        <translation>
            <numerusform>It brought %Ln new label: %1.</numerusform>
            <numerusform>It brought %Ln new labels: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln answer(s) that cannot count.</source>
        <translation>
            <numerusform>Left out %Ln answer that cannot count.</numerusform>
            <numerusform>Left out %Ln answers that cannot count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s) differ from a label that was imported or decided. It stands, and they are scored against it.</source>
        <translation>
            <numerusform>%Ln answer differs from a label that was imported or decided. It stands, and the answer is scored against it.</numerusform>
            <numerusform>%Ln answers differ from a label that was imported or decided. It stands, and they are scored against it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) conflict with another label of the same text. The most frequent label trains.</source>
        <translation>
            <numerusform>%Ln row conflicts with another label of the same text. The most frequent label trains.</numerusform>
            <numerusform>%Ln rows conflict with another label of the same text. The most frequent label trains.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of an out-of-scope or fallback intent count as negatives.</source>
        <translation>
            <numerusform>%Ln row of an out-of-scope or fallback intent counts as a negative.</numerusform>
            <numerusform>%Ln rows of an out-of-scope or fallback intent count as negatives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) are by several annotators, so they count as votes.</source>
        <translation>
            <numerusform>%Ln label is by several annotators, so it counts as a vote.</numerusform>
            <numerusform>%Ln labels are by several annotators, so they count as votes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln list(s) of synonyms, patterns or values are kept for exports.</source>
        <translation>
            <numerusform>%Ln list of synonyms, patterns or values is kept for exports.</numerusform>
            <numerusform>%Ln lists of synonyms, patterns or values are kept for exports.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are known from an overlapping export, and count once.</source>
        <translation>
            <numerusform>%Ln turn is known from an overlapping export, and counts once.</numerusform>
            <numerusform>%Ln turns are known from an overlapping export, and count once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used. Nothing was imported.</source>
        <translation>
            <numerusform>%Ln row cannot be used. Nothing was imported.</numerusform>
            <numerusform>%Ln rows cannot be used. Nothing was imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln prediction(s) of “%1”.</source>
        <translation>
            <numerusform>Imported %Ln prediction of “%1”.</numerusform>
            <numerusform>Imported %Ln predictions of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody counts twice or judges their own work, so this needs %n people.</source>
        <translation>
            <numerusform>Nobody counts twice or judges their own work, so this needs %n people.</numerusform>
            <numerusform>Nobody counts twice or judges their own work, so this needs %n people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of this batch have no label to judge. Ask for at least one annotation.</source>
        <translation>
            <numerusform>%Ln row of this batch has no label to judge. Ask for at least one annotation.</numerusform>
            <numerusform>%Ln rows of this batch have no label to judge. Ask for at least one annotation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These people have labelled %Ln row(s) of the batch themselves, which leaves too few to judge.</source>
        <translation>
            <numerusform>These people have labelled %Ln row of the batch themselves, which leaves too few to judge.</numerusform>
            <numerusform>These people have labelled %Ln rows of the batch themselves, which leaves too few to judge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) of %1 have no accepted label in the project. Import them first.</source>
        <translation>
            <numerusform>%Ln text of %1 has no accepted label in the project. Import it first.</numerusform>
            <numerusform>%Ln texts of %1 have no accepted label in the project. Import them first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Purged %Ln text(s).</source>
        <translation>
            <numerusform>Purged %Ln text.</numerusform>
            <numerusform>Purged %Ln texts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With the twins, that was %Ln row(s).</source>
        <translation>
            <numerusform>With the twins, that was %Ln row.</numerusform>
            <numerusform>With the twins, that was %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had no row for %Ln more: only a whole utterance matches, so search for a part of one.</source>
        <translation>
            <numerusform>The project had no row for %Ln more: only a whole utterance matches, so search for a part of one.</numerusform>
            <numerusform>The project had no row for %Ln more: only a whole utterance matches, so search for a part of one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %Ln utterance(s) within these limits are labelled or waiting in a batch: %1.</source>
        <translation>
            <numerusform>The %Ln utterance within these limits is labelled or waiting in a batch: %1.</numerusform>
            <numerusform>All %Ln utterances within these limits are labelled or waiting in a batch: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Batch %1 has %Ln utterance(s) to tag blind. The sample counts once half of them are done.</source>
        <translation>
            <numerusform>Batch %1 has %Ln utterance to tag blind. The sample counts once half of them are done.</numerusform>
            <numerusform>Batch %1 has %Ln utterances to tag blind. The sample counts once half of them are done.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln file(s): %L1 added, %L2 relabelled and %L3 removed.</source>
        <translation>
            <numerusform>In %Ln file: %L1 added, %L2 relabelled and %L3 removed.</numerusform>
            <numerusform>In %Ln files: %L1 added, %L2 relabelled and %L3 removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot lacks their domain: %1.</source>
        <translation>
            <numerusform>%Ln row stays out, since the bot lacks its domain: %1.</numerusform>
            <numerusform>%Ln rows stay out, since the bot lacks their domain: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln most like those filled the batch.</source>
        <translation>
            <numerusform>The one most like those filled the batch.</numerusform>
            <numerusform>The %Ln most like those filled the batch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These are varied rows of a cluster of about %Ln utterance(s) that fitted no known intent. Its typical phrases are %1.</source>
        <translation>
            <numerusform>These are varied rows of a cluster of about %Ln utterance that fitted no known intent. Its typical phrases are %1.</numerusform>
            <numerusform>These are varied rows of a cluster of about %Ln utterances that fitted no known intent. Its typical phrases are %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln nearest to passing filled the batch.</source>
        <translation>
            <numerusform>The one nearest to passing filled the batch.</numerusform>
            <numerusform>The %Ln nearest to passing filled the batch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It opens with %Ln request(s) marked unsupported before the target was added.</source>
        <translation>
            <numerusform>It opens with %Ln request marked unsupported before the target was added.</numerusform>
            <numerusform>It opens with %Ln requests marked unsupported before the target was added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln intent(s)</source>
        <translation>
            <numerusform>Add %Ln intent</numerusform>
            <numerusform>Add %Ln intents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln row to %1.</numerusform>
            <numerusform>Exported %Ln rows to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 and %n more file</numerusform>
            <numerusform>%1 and %n more files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s) only answer a question for a slot, and were left out.</source>
        <translation>
            <numerusform>%Ln sample only answers a question for a slot, and was left out.</numerusform>
            <numerusform>%Ln samples only answer a question for a slot, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of the skill are no part of its model, and were passed over.</source>
        <translation>
            <numerusform>%Ln file of the skill is no part of its model, and was passed over.</numerusform>
            <numerusform>%Ln files of the skill are no part of its model, and were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) became placeholders. Their words are among the values of the slot&apos;s type, unless that is one of Amazon&apos;s.</source>
        <translation>
            <numerusform>%Ln span became a placeholder. Its words are among the values of the slot&apos;s type, unless that is one of Amazon&apos;s.</numerusform>
            <numerusform>%Ln spans became placeholders. Their words are among the values of the slot&apos;s type, unless that is one of Amazon&apos;s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) give the same sample as another. It is written once.</source>
        <translation>
            <numerusform>%Ln row gives the same sample as another. It is written once.</numerusform>
            <numerusform>%Ln rows give the same sample as another. It is written once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were left out, since Alexa refuses a sample with digits, without words, or with a search query that is alone or beside another slot.</source>
        <translation>
            <numerusform>%Ln row was left out, since Alexa refuses a sample with digits, without words, or with a search query that is alone or beside another slot.</numerusform>
            <numerusform>%Ln rows were left out, since Alexa refuses a sample with digits, without words, or with a search query that is alone or beside another slot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) lost the symbols that Alexa refuses, or got spaces around slots.</source>
        <translation>
            <numerusform>%Ln text lost the symbols that Alexa refuses, or got spaces around slots.</numerusform>
            <numerusform>%Ln texts lost the symbols that Alexa refuses, or got spaces around slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are plain words, since Amazon&apos;s own intents take no slots.</source>
        <translation>
            <numerusform>%Ln span is written as plain words, since Amazon&apos;s own intents take no slots.</numerusform>
            <numerusform>%Ln spans are plain words, since Amazon&apos;s own intents take no slots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln slot value(s) are longer than Alexa&apos;s 140 characters, and were left out.</source>
        <translation>
            <numerusform>%Ln slot value is longer than Alexa&apos;s 140 characters, and was left out.</numerusform>
            <numerusform>%Ln slot values are longer than Alexa&apos;s 140 characters, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are longer than the 500 characters of CLU, and were left out.</source>
        <translation>
            <numerusform>%Ln row is longer than the 500 characters of CLU, and was left out.</numerusform>
            <numerusform>%Ln rows are longer than the 500 characters of CLU, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) repeat a text, which CLU refuses. The first was kept.</source>
        <translation>
            <numerusform>%Ln row repeats a text, which CLU refuses. The first was kept.</numerusform>
            <numerusform>%Ln rows repeat a text, which CLU refuses. The first was kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>CLU takes 50,000 utterances, 500 intents, 350 entities and 20 regular expressions. The file has %Ln too many.</source>
        <translation>
            <numerusform>CLU takes 50,000 utterances, 500 intents, 350 entities and 20 regular expressions. The file has %Ln too many.</numerusform>
            <numerusform>CLU takes 50,000 utterances, 500 intents, 350 entities and 20 regular expressions. The file has %Ln too many.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln regular expression(s) are not valid in Dialogflow, and were left out.</source>
        <translation>
            <numerusform>%Ln regular expression is not valid in Dialogflow, and was left out.</numerusform>
            <numerusform>%Ln regular expressions are not valid in Dialogflow, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) are no part of the Dialogflow agent, and were passed over.</source>
        <translation>
            <numerusform>%Ln file is no part of the Dialogflow agent, and was passed over.</numerusform>
            <numerusform>%Ln files are no part of the Dialogflow agent, and were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln phrase(s) of an older layout were passed over, since their intent has a newer file of phrases.</source>
        <translation>
            <numerusform>%Ln phrase of an older layout was passed over, since its intent has a newer file of phrases.</numerusform>
            <numerusform>%Ln phrases of an older layout were passed over, since their intent has a newer file of phrases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have responses, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln intent has responses, which stay in the agent.</numerusform>
            <numerusform>%Ln intents have responses, which stay in the agent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) need or set contexts, which stay in the agent.</source>
        <translation>
            <numerusform>%Ln intent needs or sets contexts, which stay in the agent.</numerusform>
            <numerusform>%Ln intents need or set contexts, which stay in the agent.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold flows, responses or settings, and no phrases.</source>
        <translation>
            <numerusform>%Ln file holds flows, responses or settings, and no phrases.</numerusform>
            <numerusform>%Ln files hold flows, responses or settings, and no phrases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) are longer than Dialogflow allows. They were written whole.</source>
        <translation>
            <numerusform>%Ln text is longer than Dialogflow allows. It was written whole.</numerusform>
            <numerusform>%Ln texts are longer than Dialogflow allows. They were written whole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are past the 2,000 that Dialogflow allows an intent. They were written too.</source>
        <translation>
            <numerusform>%Ln row is past the 2,000 that Dialogflow allows an intent. It was written too.</numerusform>
            <numerusform>%Ln rows are past the 2,000 that Dialogflow allows an intent. They were written too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reference(s) to other files were not followed. Import those files too, or their folder.</source>
        <translation>
            <numerusform>%Ln reference to another file was not followed. Import that file too, or its folder.</numerusform>
            <numerusform>%Ln references to other files were not followed. Import those files too, or their folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) with an answer have no intent, and were left out.</source>
        <translation>
            <numerusform>%Ln question with an answer has no intent, and was left out.</numerusform>
            <numerusform>%Ln questions with an answer have no intent, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) are counted in words and punctuation marks, as LUIS did before schema 2. Check a few, since LUIS may have cut words differently.</source>
        <translation>
            <numerusform>%Ln span is counted in words and punctuation marks, as LUIS did before schema 2. Check it, since LUIS may have cut words differently.</numerusform>
            <numerusform>%Ln spans are counted in words and punctuation marks, as LUIS did before schema 2. Check a few, since LUIS may have cut words differently.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) ended just past their text, and were shortened. In LUIS a span&apos;s end is its last character, so check the others.</source>
        <translation>
            <numerusform>%Ln span ended just past its text, and was shortened. In LUIS a span&apos;s end is its last character, so check the others.</numerusform>
            <numerusform>%Ln spans ended just past their text, and were shortened. In LUIS a span&apos;s end is its last character, so check the others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lookup table(s) name a file that is not among those imported, and were left out. Import the whole folder.</source>
        <translation>
            <numerusform>%Ln lookup table names a file that is not among those imported, and was left out. Import the whole folder.</numerusform>
            <numerusform>%Ln lookup tables name a file that is not among those imported, and were left out. Import the whole folder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) of examples lie outside the bot&apos;s training data, and were passed over. Import them on their own.</source>
        <translation>
            <numerusform>%Ln file of examples lies outside the bot&apos;s training data, and was passed over. Import it on its own.</numerusform>
            <numerusform>%Ln files of examples lie outside the bot&apos;s training data, and were passed over. Import them on their own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the bot&apos;s folder are not Rasa&apos;s, and were passed over.</source>
        <translation>
            <numerusform>%Ln file in the bot&apos;s folder is not Rasa&apos;s, and was passed over.</numerusform>
            <numerusform>%Ln files in the bot&apos;s folder are not Rasa&apos;s, and were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) have a miswritten mark, such as a space before its brace. They were read as Rasa reads them, so check them.</source>
        <translation>
            <numerusform>%Ln example has a miswritten mark, such as a space before its brace. It was read as Rasa reads it, so check it.</numerusform>
            <numerusform>%Ln examples have a miswritten mark, such as a space before its brace. They were read as Rasa reads them, so check them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) are no item of an intent or a list, and were left out.</source>
        <translation>
            <numerusform>%Ln line is no item of an intent or a list, and was left out.</numerusform>
            <numerusform>%Ln lines are no item of an intent or a list, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cover their value only if an emoji counts as two characters, and were read that way.</source>
        <translation>
            <numerusform>%Ln span covers its value only if an emoji counts as two characters, and was read that way.</numerusform>
            <numerusform>%Ln spans cover their value only if an emoji counts as two characters, and were read that way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have offsets that are missing or outside the text, and were put where their value stands.</source>
        <translation>
            <numerusform>%Ln span has offsets that are missing or outside the text, and was put where its value stands.</numerusform>
            <numerusform>%Ln spans have offsets that are missing or outside the text, and were put where their value stands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) cut a word and miss their value, which stands elsewhere in the text. They were read as they are, so check them.</source>
        <translation>
            <numerusform>%Ln span cuts a word and misses its value, which stands elsewhere in the text. It was read as it is, so check it.</numerusform>
            <numerusform>%Ln spans cut a word and miss their value, which stands elsewhere in the text. They were read as they are, so check them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would begin a comment or a heading in Markdown. A space was put into that sign.</source>
        <translation>
            <numerusform>%Ln text would begin a comment or a heading in Markdown. A space was put into that sign.</numerusform>
            <numerusform>%Ln texts would begin a comment or a heading in Markdown. A space was put into that sign.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s) do not have the form “## intent:name”. As in Rasa, the items under them belong to the section above.</source>
        <translation>
            <numerusform>%Ln heading does not have the form “## intent:name”. As in Rasa, the items under it belong to the section above.</numerusform>
            <numerusform>%Ln headings do not have the form “## intent:name”. As in Rasa, the items under them belong to the section above.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) begin or end with spaces or line breaks, which Rasa strips. They were written without.</source>
        <translation>
            <numerusform>%Ln text begins or ends with spaces or line breaks, which Rasa strips. It was written without.</numerusform>
            <numerusform>%Ln texts begin or end with spaces or line breaks, which Rasa strips. They were written without.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) hold a “]”, which Rasa cannot mark. Their words were written without the mark.</source>
        <translation>
            <numerusform>%Ln span holds a “]”, which Rasa cannot mark. Its words were written without the mark.</numerusform>
            <numerusform>%Ln spans hold a “]”, which Rasa cannot mark. Their words were written without the mark.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) have square brackets that Rasa 2 would take for a mark. They were written with round ones.</source>
        <translation>
            <numerusform>%Ln text has square brackets that Rasa 2 would take for a mark. It was written with round ones.</numerusform>
            <numerusform>%Ln texts have square brackets that Rasa 2 would take for a mark. They were written with round ones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) have a detail of a type that Rasa does not allow. It was written as a string.</source>
        <translation>
            <numerusform>%Ln span has a detail of a type that Rasa does not allow. It was written as a string.</numerusform>
            <numerusform>%Ln spans have a detail of a type that Rasa does not allow. It was written as a string.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed example(s) had entities that overlap. They now have only the spans that Gleaner holds.</source>
        <translation>
            <numerusform>%Ln changed example had entities that overlap. It now has only the spans that Gleaner holds.</numerusform>
            <numerusform>%Ln changed examples had entities that overlap. They now have only the spans that Gleaner holds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rasa has no place for the entity or the language of %Ln list(s).</source>
        <translation>
            <numerusform>Rasa has no place for the entity or the language of %Ln list.</numerusform>
            <numerusform>Rasa has no place for the entity or the language of %Ln lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) hold stories, responses or settings, and no examples.</source>
        <translation>
            <numerusform>%Ln file holds stories, responses or settings, and no examples.</numerusform>
            <numerusform>%Ln files hold stories, responses or settings, and no examples.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s) have no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln intent has no utterances, and was left out.</numerusform>
            <numerusform>%Ln intents have no utterances, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prebuilt entities, phrase lists, ids of values or prompts were left out.</source>
        <translation>
            <numerusform>%Ln prebuilt entity, phrase list, id of a value or prompt was left out.</numerusform>
            <numerusform>%Ln prebuilt entities, phrase lists, ids of values or prompts were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln negative(s) went under the service&apos;s own intent for what it cannot serve.</source>
        <translation>
            <numerusform>%Ln negative went under the service&apos;s own intent for what it cannot serve.</numerusform>
            <numerusform>%Ln negatives went under the service&apos;s own intent for what it cannot serve.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) beside the others are in no format that Gleaner reads, and were passed over.</source>
        <translation>
            <numerusform>%Ln file beside the others is in no format that Gleaner reads, and was passed over.</numerusform>
            <numerusform>%Ln files beside the others are in no format that Gleaner reads, and were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The label of %Ln row(s) was read as the intent. To keep it as metadata, add --column intent=.</source>
        <translation>
            <numerusform>The label of %Ln row was read as the intent. To keep it as metadata, add --column intent=.</numerusform>
            <numerusform>The label of %Ln rows was read as the intent. To keep it as metadata, add --column intent=.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s) beside the lists of rows were passed over.</source>
        <translation>
            <numerusform>%Ln key beside the lists of rows was passed over.</numerusform>
            <numerusform>%Ln keys beside the lists of rows were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had further columns, such as parts of speech, which were left out.</source>
        <translation>
            <numerusform>%Ln row had further columns, such as parts of speech, which were left out.</numerusform>
            <numerusform>%Ln rows had further columns, such as parts of speech, which were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tokens of %Ln row(s) differ from the text in their comment. The tokens are the text, and the comment is metadata.</source>
        <translation>
            <numerusform>The tokens of %Ln row differ from the text in its comment. The tokens are the text, and the comment is metadata.</numerusform>
            <numerusform>The tokens of %Ln rows differ from the text in their comment. The tokens are the text, and the comment is metadata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tags of %Ln row(s) differ from the spans in their comment. The tags were taken.</source>
        <translation>
            <numerusform>The tags of %Ln row differ from the spans in its comment. The tags were taken.</numerusform>
            <numerusform>The tags of %Ln rows differ from the spans in their comment. The tags were taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln annotation(s) were skipped, rejected or only drafted, and are no labels.</source>
        <translation>
            <numerusform>%Ln annotation was skipped, rejected or only drafted, and is no label.</numerusform>
            <numerusform>%Ln annotations were skipped, rejected or only drafted, and are no labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>JSON-MIN does not show whether %Ln answer(s) were chosen or typed, so they are metadata. The full JSON export does.</source>
        <translation>
            <numerusform>JSON-MIN does not show whether %Ln answer was chosen or typed, so it is metadata. The full JSON export does.</numerusform>
            <numerusform>JSON-MIN does not show whether %Ln answers were chosen or typed, so they are metadata. The full JSON export does.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln region(s) have no label or lie outside the task&apos;s text, as in an image or HTML, and were left out.</source>
        <translation>
            <numerusform>%Ln region has no label or lies outside the task&apos;s text, as in an image or HTML, and was left out.</numerusform>
            <numerusform>%Ln regions have no label or lie outside the task&apos;s text, as in an image or HTML, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s) of the platform&apos;s own, such as the reward, were left out.</source>
        <translation>
            <numerusform>%Ln column of the platform&apos;s own, such as the reward, was left out.</numerusform>
            <numerusform>%Ln columns of the platform&apos;s own, such as the reward, were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have intents joined by “#”. The whole is one intent, as models of such corpora take it.</source>
        <translation>
            <numerusform>%Ln row has intents joined by “#”. The whole is one intent, as models of such corpora take it.</numerusform>
            <numerusform>%Ln rows have intents joined by “#”. The whole is one intent, as models of such corpora take it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end with white space, which was left out.</source>
        <translation>
            <numerusform>%Ln span begins or ends with white space, which was left out.</numerusform>
            <numerusform>%Ln spans begin or end with white space, which was left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have only control characters, which make no token, and were left out.</source>
        <translation>
            <numerusform>%Ln row has only control characters, which make no token, and was left out.</numerusform>
            <numerusform>%Ln rows have only control characters, which make no token, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The spans of %Ln row(s) fit their words only if an emoji is counted otherwise than the tool does, and were read that way.</source>
        <translation>
            <numerusform>The spans of %Ln row fit its words only if an emoji is counted otherwise than the tool does, and were read that way.</numerusform>
            <numerusform>The spans of %Ln rows fit their words only if an emoji is counted otherwise than the tool does, and were read that way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) had offsets that miss the words which they quote, and were moved to those words.</source>
        <translation>
            <numerusform>%Ln span had offsets that miss the words which it quotes, and was moved to those words.</numerusform>
            <numerusform>%Ln spans had offsets that miss the words which they quote, and were moved to those words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) begin or end inside a token. The token was split there.</source>
        <translation>
            <numerusform>%Ln span begins or ends inside a token. The token was split there.</numerusform>
            <numerusform>%Ln spans begin or end inside a token. The token was split there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in the folder are no part of its format, and were passed over.</source>
        <translation>
            <numerusform>%Ln file in the folder is no part of its format, and was passed over.</numerusform>
            <numerusform>%Ln files in the folder are no part of its format, and were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln parameter(s) that the bot filled have no offsets, and were left out.</source>
        <translation>
            <numerusform>%Ln parameter that the bot filled has no offsets, and was left out.</numerusform>
            <numerusform>%Ln parameters that the bot filled have no offsets, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) have a time that is no clear date, and are kept without it.</source>
        <translation>
            <numerusform>%Ln record has a time that is no clear date, and is kept without it.</numerusform>
            <numerusform>%Ln records have a time that is no clear date, and are kept without it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) name a speaker who is not known as a user, and count as the bot&apos;s.</source>
        <translation>
            <numerusform>%Ln row names a speaker who is not known as a user, and counts as the bot&apos;s.</numerusform>
            <numerusform>%Ln rows name a speaker who is not known as a user, and count as the bot&apos;s.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) have a time that is no date. It was kept as it is written.</source>
        <translation>
            <numerusform>%Ln turn has a time that is no date. It was kept as it is written.</numerusform>
            <numerusform>%Ln turns have a time that is no date. It was kept as it is written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln confidence(s) are not from 0 to 1. They were kept as they are written.</source>
        <translation>
            <numerusform>%Ln confidence is not from 0 to 1. It was kept as it is written.</numerusform>
            <numerusform>%Ln confidences are not from 0 to 1. They were kept as they are written.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s) are button payloads or events, and were left out.</source>
        <translation>
            <numerusform>%Ln turn is a button payload or an event, and was left out.</numerusform>
            <numerusform>%Ln turns are button payloads or events, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) are not a user&apos;s. They are kept only as context.</source>
        <translation>
            <numerusform>%Ln message is not a user&apos;s. It is kept only as context.</numerusform>
            <numerusform>%Ln messages are not a user&apos;s. They are kept only as context.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) that the bot guessed do not fit their text, and were left out.</source>
        <translation>
            <numerusform>%Ln span that the bot guessed does not fit its text, and was left out.</numerusform>
            <numerusform>%Ln spans that the bot guessed do not fit their text, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) of the log are no user&apos;s turn, and were passed over.</source>
        <translation>
            <numerusform>%Ln record of the log is no user&apos;s turn, and was passed over.</numerusform>
            <numerusform>%Ln records of the log are no user&apos;s turn, and were passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) held other spans. The innermost were kept.</source>
        <translation>
            <numerusform>%Ln span held other spans. The innermost were kept.</numerusform>
            <numerusform>%Ln spans held other spans. The innermost were kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s) overlapped an earlier one, which was kept.</source>
        <translation>
            <numerusform>%Ln span overlapped an earlier one, which was kept.</numerusform>
            <numerusform>%Ln spans overlapped an earlier one, which was kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln relation(s) between spans were left out.</source>
        <translation>
            <numerusform>%Ln relation between spans was left out.</numerusform>
            <numerusform>%Ln relations between spans were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had several intents. The first is the label, and the others are metadata.</source>
        <translation>
            <numerusform>%Ln row had several intents. The first is the label, and the others are metadata.</numerusform>
            <numerusform>%Ln rows had several intents. The first is the label, and the others are metadata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prediction(s) of a model were not taken as labels.</source>
        <translation>
            <numerusform>%Ln prediction of a model was not taken as a label.</numerusform>
            <numerusform>%Ln predictions of a model were not taken as labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) were rejected or ignored there, and were left out.</source>
        <translation>
            <numerusform>%Ln row was rejected or ignored there, and was left out.</numerusform>
            <numerusform>%Ln rows were rejected or ignored there, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) had no text, and were left out.</source>
        <translation>
            <numerusform>%Ln record had no text, and was left out.</numerusform>
            <numerusform>%Ln records had no text, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pattern(s) or template(s) are no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln pattern or template is no utterance, and was left out.</numerusform>
            <numerusform>%Ln patterns or templates are no utterances, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have no intent, which this format needs, and were left out.</source>
        <translation>
            <numerusform>%Ln row has no intent, which this format needs, and was left out.</numerusform>
            <numerusform>%Ln rows have no intent, which this format needs, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) were respelt, since the format forbids them or would mix them up.</source>
        <translation>
            <numerusform>%Ln name was respelt, since the format forbids it or would mix it up.</numerusform>
            <numerusform>%Ln names were respelt, since the format forbids them or would mix them up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the domain of %Ln row(s).</source>
        <translation>
            <numerusform>The format has no place for the domain of %Ln row.</numerusform>
            <numerusform>The format has no place for the domain of %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the metadata of %Ln row(s).</source>
        <translation>
            <numerusform>The format has no place for the metadata of %Ln row.</numerusform>
            <numerusform>The format has no place for the metadata of %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for the role, group, value or other details of %Ln span(s).</source>
        <translation>
            <numerusform>The format has no place for the role, group, value or other details of %Ln span.</numerusform>
            <numerusform>The format has no place for the role, group, value or other details of %Ln spans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has looked for slots in %Ln row(s). The format shows them as having none.</source>
        <translation>
            <numerusform>Nobody has looked for slots in %Ln row. The format shows it as having none.</numerusform>
            <numerusform>Nobody has looked for slots in %Ln rows. The format shows them as having none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format has no place for %Ln list(s) of synonyms, patterns or values.</source>
        <translation>
            <numerusform>The format has no place for %Ln list of synonyms, patterns or values.</numerusform>
            <numerusform>The format has no place for %Ln lists of synonyms, patterns or values.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The format cannot hold the line breaks or spacing of %Ln text(s). They have single spaces.</source>
        <translation>
            <numerusform>The format cannot hold the line breaks or spacing of %Ln text. It has single spaces.</numerusform>
            <numerusform>The format cannot hold the line breaks or spacing of %Ln texts. They have single spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln row(s) the text differs from the one with the marks. That one was taken, and the other is metadata.</source>
        <translation>
            <numerusform>In %Ln row the text differs from the one with the marks. That one was taken, and the other is metadata.</numerusform>
            <numerusform>In %Ln rows the text differs from the one with the marks. That one was taken, and the other is metadata.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) have a column or key that may hold labels, and it stayed metadata. To read it as the intent, name it, as in --column intent=topic.</source>
        <translation>
            <numerusform>%Ln file has a column or key that may hold labels, and it stayed metadata. To read it as the intent, name it, as in --column intent=topic.</numerusform>
            <numerusform>%Ln files have a column or key that may hold labels, and it stayed metadata. To read it as the intent, name it, as in --column intent=topic.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other sheet(s) of the workbook were not read. Name one with --sheet.</source>
        <translation>
            <numerusform>%Ln other sheet of the workbook was not read. Name one with --sheet.</numerusform>
            <numerusform>%Ln other sheets of the workbook were not read. Name one with --sheet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln closing row(s) of totals are no utterances, and were left out.</source>
        <translation>
            <numerusform>%Ln closing row of totals is no utterance, and was left out.</numerusform>
            <numerusform>%Ln closing rows of totals are no utterances, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln table(s) showed no header, so the first row was read as data. If it is a header, give --column its names.</source>
        <translation>
            <numerusform>%Ln table showed no header, so the first row was read as data. If it is a header, give --column its names.</numerusform>
            <numerusform>%Ln tables showed no header, so the first row was read as data. If it is a header, give --column its names.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have [slot : value] marks, which stayed text. To read them, name that column with --column slots=.</source>
        <translation>
            <numerusform>%Ln text seems to have [slot : value] marks, which stayed text. To read them, name that column with --column slots=.</numerusform>
            <numerusform>%Ln texts seem to have [slot : value] marks, which stayed text. To read them, name that column with --column slots=.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) seem to have Rasa&apos;s [value](slot) marks, which stayed text. In a table, write [slot : value].</source>
        <translation>
            <numerusform>%Ln text seems to have Rasa&apos;s [value](slot) marks, which stayed text. In a table, write [slot : value].</numerusform>
            <numerusform>%Ln texts seem to have Rasa&apos;s [value](slot) marks, which stayed text. In a table, write [slot : value].</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have a spreadsheet&apos;s error, such as #NAME?, as their text or label. It was read as it stands.</source>
        <translation>
            <numerusform>%Ln row has a spreadsheet&apos;s error, such as #NAME?, as its text or label. It was read as it stands.</numerusform>
            <numerusform>%Ln rows have a spreadsheet&apos;s error, such as #NAME?, as their text or label. It was read as it stands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of a fallback intent go with the training rows only into a bot. Export the negatives for them.</source>
        <translation>
            <numerusform>%Ln row of a fallback intent goes with the training rows only into a bot. Export the negatives for it.</numerusform>
            <numerusform>%Ln rows of a fallback intent go with the training rows only into a bot. Export the negatives for them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in another language, and were left out.</source>
        <translation>
            <numerusform>%Ln row is in another language, and was left out.</numerusform>
            <numerusform>%Ln rows are in another language, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to another part of their corpus, and were left out.</source>
        <translation>
            <numerusform>%Ln row belongs to another part of its corpus, and was left out.</numerusform>
            <numerusform>%Ln rows belong to another part of their corpus, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) that their file marks for testing are training rows here. To keep them apart, import each split on its own.</source>
        <translation>
            <numerusform>%Ln row that its file marks for testing is a training row here. To keep it apart, import each split on its own.</numerusform>
            <numerusform>%Ln rows that their file marks for testing are training rows here. To keep them apart, import each split on its own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln further answer(s) to a task have no label or cannot count in this role, and were left out.</source>
        <translation>
            <numerusform>%Ln further answer to a task has no label or cannot count in this role, and was left out.</numerusform>
            <numerusform>%Ln further answers to a task have no label or cannot count in this role, and were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln example(s) were changed in the bot since it was imported, and stay so. Import it again to take them in.</source>
        <translation>
            <numerusform>%Ln example was changed in the bot since it was imported, and stays so. Import it again to take it in.</numerusform>
            <numerusform>%Ln examples were changed in the bot since it was imported, and stay so. Import it again to take them in.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are pending, disputed or in conflict with a twin, and stay out.</source>
        <translation>
            <numerusform>%Ln row is pending, disputed or in conflict with a twin, and stays out.</numerusform>
            <numerusform>%Ln rows are pending, disputed or in conflict with a twin, and stay out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are test rows too, and stay out.</source>
        <translation>
            <numerusform>%Ln row is a test row too, and stays out.</numerusform>
            <numerusform>%Ln rows are test rows too, and stay out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln generated row(s) stay out.</source>
        <translation>
            <numerusform>%Ln generated row stays out.</numerusform>
            <numerusform>%Ln generated rows stay out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) belong to other bots.</source>
        <translation>
            <numerusform>%Ln row belongs to other bots.</numerusform>
            <numerusform>%Ln rows belong to other bots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are in other languages, and stay out.</source>
        <translation>
            <numerusform>%Ln row is in other languages, and stays out.</numerusform>
            <numerusform>%Ln rows are in other languages, and stay out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) stay out, since the bot has their intent&apos;s name for another.</source>
        <translation>
            <numerusform>%Ln row stays out, since the bot has its intent&apos;s name for another.</numerusform>
            <numerusform>%Ln rows stay out, since the bot has their intent&apos;s name for another.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::AuditPage</name>
    <message numerus="yes">
        <source>The audit found nothing in %Ln training row(s). The more labels there are, the more it can tell.</source>
        <translation>
            <numerusform>The audit found nothing in %Ln training row. The more labels there are, the more it can tell.</numerusform>
            <numerusform>The audit found nothing in %Ln training rows. The more labels there are, the more it can tell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s), the worst first</source>
        <translation>
            <numerusform>%L1 of %Ln row, the worst first</numerusform>
            <numerusform>%L1 of %Ln rows, the worst first</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DataPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln row(s) selected</source>
        <translation>
            <numerusform>%L1 of %Ln row selected</numerusform>
            <numerusform>%L1 of %Ln rows selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::DiscoveryDialog</name>
    <message numerus="yes">
        <source>Said about %Ln time(s).</source>
        <translation>
            <numerusform>Said about %Ln time.</numerusform>
            <numerusform>Said about %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln of its utterances were marked unsupported.</source>
        <translation>
            <numerusform>%Ln of its utterances was marked unsupported.</numerusform>
            <numerusform>%Ln of its utterances were marked unsupported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::EnrichView</name>
    <message numerus="yes">
        <source>Made %Ln row(s).</source>
        <translation>
            <numerusform>Made %Ln row.</numerusform>
            <numerusform>Made %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln generated row(s) to the training data.</source>
        <translation>
            <numerusform>Added %Ln generated row to the training data.</numerusform>
            <numerusform>Added %Ln generated rows to the training data.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %Ln generated row(s).</source>
        <translation>
            <numerusform>Removed %Ln generated row.</numerusform>
            <numerusform>Removed %Ln generated rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportDialog</name>
    <message numerus="yes">
        <source>%Ln row(s) will be written.</source>
        <translation>
            <numerusform>%Ln row will be written.</numerusform>
            <numerusform>%Ln rows will be written.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ExportFlow</name>
    <message numerus="yes">
        <source>Exported %Ln row(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln row to %1.</numerusform>
            <numerusform>Exported %Ln rows to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::FindingView</name>
    <message numerus="yes">
        <source>Now, in %Ln row(s)</source>
        <translation>
            <numerusform>Now, in %Ln row</numerusform>
            <numerusform>Now, in %Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln row(s) cannot be used.</source>
        <translation>
            <numerusform>%Ln row cannot be used.</numerusform>
            <numerusform>%Ln rows cannot be used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln answer</numerusform>
            <numerusform>%Ln answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln intent(s)</source>
        <translation>
            <numerusform>%Ln intent</numerusform>
            <numerusform>%Ln intents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln span(s)</source>
        <translation>
            <numerusform>%Ln span</numerusform>
            <numerusform>%Ln spans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ImportFlow</name>
    <message numerus="yes">
        <source>%Ln had no label, and joined the pool.</source>
        <translation>
            <numerusform>%Ln had no label, and joined the pool.</numerusform>
            <numerusform>%Ln had no label, and joined the pool.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %Ln row(s).</source>
        <translation>
            <numerusform>Read %Ln row.</numerusform>
            <numerusform>Read %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeated a known text.</source>
        <translation>
            <numerusform>%Ln repeated a known text.</numerusform>
            <numerusform>%Ln repeated a known text.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Merged %Ln new answer(s).</source>
        <translation>
            <numerusform>Merged %Ln new answer.</numerusform>
            <numerusform>Merged %Ln new answers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project had %Ln already.</source>
        <translation>
            <numerusform>The project had %Ln already.</numerusform>
            <numerusform>The project had %Ln already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) had no answer.</source>
        <translation>
            <numerusform>%Ln row had no answer.</numerusform>
            <numerusform>%Ln rows had no answer.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::OverviewPage</name>
    <message numerus="yes">
        <source>%Ln disputed or flagged row(s) wait for your decision.</source>
        <translation>
            <numerusform>%Ln disputed or flagged row waits for your decision.</numerusform>
            <numerusform>%Ln disputed or flagged rows wait for your decision.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::PeoplePanel</name>
    <message numerus="yes">
        <source>%Ln gold row(s) serve for hidden checks and qualifying rounds.</source>
        <translation>
            <numerusform>%Ln gold row serves for hidden checks and qualifying rounds.</numerusform>
            <numerusform>%Ln gold rows serve for hidden checks and qualifying rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReadingForm</name>
    <message numerus="yes">
        <source>%Ln format(s)</source>
        <translation>
            <numerusform>%Ln format</numerusform>
            <numerusform>%Ln formats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::ReviewPage</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RowCommands</name>
    <message numerus="yes">
        <source>Relabel %Ln row(s)</source>
        <translation>
            <numerusform>Relabel %Ln row</numerusform>
            <numerusform>Relabel %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln row(s) to a batch</source>
        <translation>
            <numerusform>Send %Ln row to a batch</numerusform>
            <numerusform>Send %Ln rows to a batch</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flag %Ln row(s)</source>
        <translation>
            <numerusform>Flag %Ln row</numerusform>
            <numerusform>Flag %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Purge %Ln row(s)?</source>
        <translation>
            <numerusform>Purge %Ln row?</numerusform>
            <numerusform>Purge %Ln rows?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relabelled %Ln row(s).</source>
        <translation>
            <numerusform>Relabelled %Ln row.</numerusform>
            <numerusform>Relabelled %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln row(s).</source>
        <translation>
            <numerusform>Moved %Ln row.</numerusform>
            <numerusform>Moved %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln row(s) to a new batch.</source>
        <translation>
            <numerusform>Sent %Ln row to a new batch.</numerusform>
            <numerusform>Sent %Ln rows to a new batch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flagged %Ln row(s).</source>
        <translation>
            <numerusform>Flagged %Ln row.</numerusform>
            <numerusform>Flagged %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln flag(s) down.</source>
        <translation>
            <numerusform>Took %Ln flag down.</numerusform>
            <numerusform>Took %Ln flags down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln row(s).</source>
        <translation>
            <numerusform>Deleted %Ln row.</numerusform>
            <numerusform>Deleted %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %Ln row(s).</source>
        <translation>
            <numerusform>Restored %Ln row.</numerusform>
            <numerusform>Restored %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left %Ln alone: %1.</source>
        <translation>
            <numerusform>Left %Ln alone: %1.</numerusform>
            <numerusform>Left %Ln alone: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %Ln row(s) as gold.</source>
        <translation>
            <numerusform>Marked %Ln row as gold.</numerusform>
            <numerusform>Marked %Ln rows as gold.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are no longer gold.</source>
        <translation>
            <numerusform>%Ln row is no longer gold.</numerusform>
            <numerusform>%Ln rows are no longer gold.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::RunView</name>
    <message numerus="yes">
        <source>It stops asking at %Ln phrasing(s). Then resume it in full, or pause it to revise it.</source>
        <translation>
            <numerusform>It stops asking at %Ln phrasing. Then resume it in full, or pause it to revise it.</numerusform>
            <numerusform>It stops asking at %Ln phrasings. Then resume it in full, or pause it to revise it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaEditDialog</name>
    <message numerus="yes">
        <source>This touches %Ln training row(s)</source>
        <translation>
            <numerusform>This touches %Ln training row</numerusform>
            <numerusform>This touches %Ln training rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln test row(s).</source>
        <translation>
            <numerusform>and %Ln test row.</numerusform>
            <numerusform>and %Ln test rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It deletes %Ln intent(s).</source>
        <translation>
            <numerusform>It deletes %Ln intent.</numerusform>
            <numerusform>It deletes %Ln intents.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It moves %Ln intent(s), and merges any with the same name.</source>
        <translation>
            <numerusform>It moves %Ln intent, and merges any with the same name.</numerusform>
            <numerusform>It moves %Ln intents, and merges any with the same name.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It removes %Ln span(s).</source>
        <translation>
            <numerusform>It removes %Ln span.</numerusform>
            <numerusform>It removes %Ln spans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It changes %Ln span(s).</source>
        <translation>
            <numerusform>It changes %Ln span.</numerusform>
            <numerusform>It changes %Ln spans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It returns %Ln row(s) to the pool, without a label.</source>
        <translation>
            <numerusform>It returns %Ln row to the pool, without a label.</numerusform>
            <numerusform>It returns %Ln rows to the pool, without a label.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SchemaPage</name>
    <message numerus="yes">
        <source>Batch %1 has %Ln row(s).</source>
        <translation>
            <numerusform>Batch %1 has %Ln row.</numerusform>
            <numerusform>Batch %1 has %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This sends %Ln row(s) of “%1” back to the desk as a batch, where a digit gives each its new intent and keeps its spans. Name the new intents, between commas.</source>
        <translation>
            <numerusform>This sends %Ln row of “%1” back to the desk as a batch, where a digit gives each its new intent and keeps its spans. Name the new intents, between commas.</numerusform>
            <numerusform>This sends %Ln rows of “%1” back to the desk as a batch, where a digit gives each its new intent and keeps its spans. Name the new intents, between commas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::SendFlow</name>
    <message numerus="yes">
        <source>Wrote %Ln row(s) for %1 to %2.</source>
        <translation>
            <numerusform>Wrote %Ln row for %1 to %2.</numerusform>
            <numerusform>Wrote %Ln rows for %1 to %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gleaner::ui::WorkersView</name>
    <message numerus="yes">
        <source>%Ln worker(s).</source>
        <translation>
            <numerusform>%Ln worker.</numerusform>
            <numerusform>%Ln workers.</numerusform>
        </translation>
    </message>
</context>
</TS>
