<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.interfile.Interfile</id>
  <name>Interfile</name>
  <summary>Merge, append, update, join and look up tables</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Interfile combines tables for people who must show afterwards that nothing was lost. It changes no cell
      unasked, accounts for every row, and explains what did not match.
    </p>
    <ul>
      <li>Reads delimited and fixed-width text, Excel workbooks and database tables</li>
      <li>Counts the matches before it writes, and suggests what would match more</li>
      <li>Saves a job to run again, and a report to file</li>
    </ul>
  </description>
  <launchable type="desktop-id">interfile.desktop</launchable>
  <provides>
    <binary>interfile</binary>
    <binary>interfile-cli</binary>
    <mediatype>application/x-interfile-job</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
