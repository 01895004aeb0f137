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
</context>
</TS>
