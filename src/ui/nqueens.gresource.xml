<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nqueens">
    <file>style.css</file>
    <file>nq-job-bar.ui</file>
    <file>nq-window.ui</file>
    <file>export/nq-export-dialog.ui</file>
    <file>export/nq-export-preview.ui</file>
    <file>solutions/nq-counter-status.ui</file>
    <file>solutions/nq-no-solution.ui</file>
    <file>solutions/nq-solution-row.ui</file>
    <file>solutions/nq-solution-sidebar.ui</file>
    <file>solutions/nq-solutions-page.ui</file>
  </gresource>
</gresources>
