/* Lays out the parts of a step's picture that the options ask for. */
#pragma once

#include "draw/nq-canvas.h"
#include "export/nq-export-options.h"

/* The figure's height for a width of 1. It is the same for every step of a search. */
double nq_step_figure_get_aspect (const NqExportOptions *options);

/* Where there is no tree, the memory, with its chart, stands for one. */
NqPanes nq_step_figure_choose_panes (NqPanes wanted, const NqTree *tree);

typedef struct
{
  NqPanes panes;
  NqLanguage language;
  const NqScene *scene;
  const NqStep *step;  /* for the code */
  const NqTree *tree;  /* NULL where the method has none */
  gboolean is_excerpt; /* of the code */
} NqStepFigure;

void nq_step_figure_paint (NqCanvas *canvas, const NqStepFigure *figure, NqRect box);
