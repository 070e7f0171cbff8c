#include "config.h"

#include "ui/nq-page-actions.h"

#include "ui/export/nq-export-dialog.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-actions.h"
#include "ui/nq-page.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

static NqPage *
get_page (AdwViewStack *stack)
{
  return NQ_PAGE (adw_view_stack_get_visible_child (stack));
}

static void
resize_by (AdwViewStack *stack, int change)
{
  NqPage *page = get_page (stack);

  nq_page_set_size (page, CLAMP (nq_page_get_size (page) + change, 1, NQ_MAX_SIZE));
}

static void
larger (AdwViewStack *stack)
{
  resize_by (stack, 1);
}

static void
smaller (AdwViewStack *stack)
{
  resize_by (stack, -1);
}

static void
export_board (AdwViewStack *stack)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (get_page (stack));

  nq_export_dialog_show (GTK_WIDGET (stack), subject, NQ_TARGET_FILE);
}

static void
print (AdwViewStack *stack)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (get_page (stack));

  nq_export_dialog_show (GTK_WIDGET (stack), subject, NQ_TARGET_PRINTER);
}

static void
copy_image (AdwViewStack *stack)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (get_page (stack));
  g_autoptr (GdkContentProvider) image = nq_image_provider_new (subject, FALSE);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (stack)), image);
  nq_toast (stack, _ ("Image copied"));
}

void
nq_page_actions_add (GActionMap *group, AdwViewStack *stack)
{
  static const NqAction actions[] = {
    NQ_ACTION ("larger", larger, NULL),         NQ_ACTION ("smaller", smaller, NULL),
    NQ_ACTION ("export", export_board, NULL),   NQ_ACTION ("print", print, NULL),
    NQ_ACTION ("copy-image", copy_image, NULL), { NULL },
  };
  static const char *const with_board[] = { "export", "print", "copy-image" };

  nq_actions_add (group, stack, actions);
  for (gsize i = 0; i < G_N_ELEMENTS (with_board); i++)
    gtk_expression_bind (
        gtk_property_expression_new (
            NQ_TYPE_PAGE, gtk_property_expression_new (ADW_TYPE_VIEW_STACK, NULL, "visible-child"),
            "has-board"),
        g_action_map_lookup_action (group, with_board[i]), "enabled", stack);
}
