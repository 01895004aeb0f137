<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>gleaner::Tr</name>
    <message numerus="yes">
        <source>Skipped %Ln bad row(s).</source>
        <translation>
            <numerusform>Skipped %Ln bad row.</numerusform>
            <numerusform>Skipped %Ln bad rows.</numerusform>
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
        <source>Exported %Ln row(s).</source>
        <translation>
            <numerusform>Exported %Ln row.</numerusform>
            <numerusform>Exported %Ln rows.</numerusform>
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
        <source>%Ln row(s) cannot be used. Nothing was imported.</source>
        <translation>
            <numerusform>%Ln row cannot be used. Nothing was imported.</numerusform>
            <numerusform>%Ln rows cannot be used. Nothing was imported.</numerusform>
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
        <source>The %Ln most like those filled the batch.</source>
        <translation>
            <numerusform>The one most like those filled the batch.</numerusform>
            <numerusform>The %Ln most like those filled the batch.</numerusform>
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
        <source>Found %Ln row(s).</source>
        <translation>
            <numerusform>Found %Ln row.</numerusform>
            <numerusform>Found %Ln rows.</numerusform>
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
        <source>%Ln went out without slots, since those are disputed.</source>
        <translation>
            <numerusform>%Ln went out without slots, since those are disputed.</numerusform>
            <numerusform>%Ln went out without slots, since those are disputed.</numerusform>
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
        <source>%Ln text(s) of %1 have no accepted label in the project. Import them first.</source>
        <translation>
            <numerusform>%Ln text of %1 has no accepted label in the project. Import it first.</numerusform>
            <numerusform>%Ln texts of %1 have no accepted label in the project. Import them first.</numerusform>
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
        <source>It brought %Ln new label(s): %1.</source>
        <translation>
            <numerusform>It brought %Ln new label: %1.</numerusform>
            <numerusform>It brought %Ln new labels: %1.</numerusform>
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
        <source>Imported %Ln prediction(s) of “%1”.</source>
        <translation>
            <numerusform>Imported %Ln prediction of “%1”.</numerusform>
            <numerusform>Imported %Ln predictions of “%1”.</numerusform>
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
        <source>It stands for %Ln answer(s) of “%1”.</source>
        <translation>
            <numerusform>It stands for %Ln answer of “%1”.</numerusform>
            <numerusform>It stands for %Ln answers of “%1”.</numerusform>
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
    <name>gleaner::ui::ImportDialog</name>
    <message numerus="yes">
        <source>%1 and %n more file(s)</source>
        <translation>
            <numerusform>%1 and %n more file</numerusform>
            <numerusform>%1 and %n more files</numerusform>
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
