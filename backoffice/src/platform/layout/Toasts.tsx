import Alert from '@mui/material/Alert';
import Snackbar from '@mui/material/Snackbar';
import { type ReactNode, useEffect, useState } from 'react';
import { type NotificationPayload, useNotificationContext } from 'react-admin';

const SHOWN_MS = 5000;

/** The newest message shows at once, where react-admin would queue it. It stays while it is pointed at. */
export function Toasts(): ReactNode {
  const { notifications, resetNotifications } = useNotificationContext();
  const [toast, setToast] = useState<NotificationPayload & { key: number }>();

  useEffect(() => {
    const newest = notifications.at(-1);
    if (!newest) return;
    setToast((last) => ({ ...newest, key: (last?.key ?? 0) + 1 }));
    resetNotifications();
  }, [notifications, resetNotifications]);

  const close = (): void => setToast(undefined);
  return (
    toast && (
      <Snackbar
        open
        key={toast.key}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'center' }}
        autoHideDuration={SHOWN_MS}
        onClose={(_, reason) => reason !== 'clickaway' && close()}
        sx={{ mb: { xs: 8, md: 0 }, displayPrint: 'none' }}
      >
        <Alert variant="filled" severity={toast.type} onClose={close} sx={{ boxShadow: 6, minWidth: 260 }}>
          {toast.message}
        </Alert>
      </Snackbar>
    )
  );
}
