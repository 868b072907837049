export interface DeliveryTables {
  /** Each customer's last delivery address, as JSON. */
  addresses: { user_id: number; address: string };
}
