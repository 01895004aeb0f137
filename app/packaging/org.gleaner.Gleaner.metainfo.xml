<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gleaner.Gleaner</id>
  <name>Gleaner</name>
  <summary>Build the training data of a voice assistant or chatbot</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Gleaner contributors</developer_name>
  <description>
    <p>You have millions of unlabelled utterances, and time to label a few thousand. Gleaner picks those worth labelling.</p>
    <ul>
      <li>Tag intents and slots from the keyboard, with suggestions</li>
      <li>Accept labels by agreement, alone or in a team</li>
      <li>Collect new phrasings from a crowd</li>
      <li>See which confidence threshold costs least</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.gleaner.Gleaner.desktop</launchable>
  <provides>
    <binary>gleaner</binary>
    <binary>gleaner-cli</binary>
    <mediatype>application/x-gleaner-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
