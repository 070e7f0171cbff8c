<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nqueens">
    <file>style.css</file>
    <file>nq-job-bar.ui</file>
    <file>nq-window.ui</file>
    <file>export/nq-export-dialog.ui</file>
    <file>export/nq-export-preview.ui</file>
    <file>learn/nq-code-panel.ui</file>
    <file>learn/nq-learn-page.ui</file>
    <file>learn/nq-stack-panel.ui</file>
    <file>learn/nq-totals-panel.ui</file>
    <file>learn/nq-transport.ui</file>
    <file>learn/nq-tree-panel.ui</file>
    <file>practice/nq-advice-view.ui</file>
    <file>practice/nq-practice-page.ui</file>
    <file>solutions/nq-counter-status.ui</file>
    <file>solutions/nq-no-solution.ui</file>
    <file>solutions/nq-place-entry.ui</file>
    <file>solutions/nq-solution-row.ui</file>
    <file>solutions/nq-solution-sidebar.ui</file>
    <file>solutions/nq-solutions-page.ui</file>
    <file>solutions/nq-symmetry-image.ui</file>
    <file>solutions/nq-symmetry-panel.ui</file>
  </gresource>
</gresources>
