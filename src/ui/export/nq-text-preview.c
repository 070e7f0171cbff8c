#include "ui/export/nq-text-preview.h"

#include "model/export/nq-topics.h"
#include "model/nq-task.h"

struct _NqTextPreview
{
  AdwBin parent_instance;

  GtkLabel *sample;
  NqTask *task;
};

G_DEFINE_FINAL_TYPE (NqTextPreview, nq_text_preview, ADW_TYPE_BIN)

typedef struct
{
  NqQuery query;
  char *text;
} Sample;

static gboolean
find_sample (gpointer data, const NqJob *job, GError **error)
{
  Sample *sample = data;

  sample->text = nq_topic_sample_text (&sample->query, job, error);
  return sample->text != NULL;
}

static void
on_found (gpointer self, gpointer sample, const GError *error)
{
  gtk_label_set_text (NQ_TEXT_PREVIEW (self)->sample,
                      error != NULL ? error->message : ((Sample *) sample)->text);
}

static void
sample_free (gpointer sample)
{
  g_free (((Sample *) sample)->text);
  g_free (sample);
}

void
nq_text_preview_show (NqTextPreview *self, const NqQuery *query)
{
  static const NqTaskKind kind = { "preview text", find_sample, on_found, sample_free };

  gtk_label_set_text (self->sample, "[…");
  nq_task_start (&self->task, &kind, self, g_memdup2 (&(Sample){ *query }, sizeof (Sample)));
}

static void
nq_text_preview_unmap (GtkWidget *widget)
{
  nq_task_abandon (&NQ_TEXT_PREVIEW (widget)->task);
  GTK_WIDGET_CLASS (nq_text_preview_parent_class)->unmap (widget);
}

static void
nq_text_preview_class_init (NqTextPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = nq_text_preview_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/export/nq-text-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTextPreview, sample);
}

static void
nq_text_preview_init (NqTextPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->sample), GTK_TEXT_DIR_LTR);
}
