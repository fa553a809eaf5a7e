environment: test
tasks:
  - id: north
    request: What is on its way from the north depot?
    calls:
      - { tool: list_parcels, arguments: { depot: north-depot }, needs: [status] }
  - id: south
    request: What is on its way from the south depot, and who drives it?
    calls:
      - { tool: list_parcels, arguments: { depot: south-depot }, needs: [status] }
      - { tool: get_driver, arguments: { driver_id: driver-one } }
  - id: everything
    request: Show every parcel.
    calls: [{ tool: search_parcels }]
  - id: remove
    request: Remove the first parcel.
    calls: [{ tool: delete_parcel }]
isolation:
  - { tool: get_parcel, arguments: { parcel_id: p0 }, only_a_sees: Test Sender One }
writes:
  - tool: create_order
    arguments: { item: test-box, confirm: true }
    count_with: { tool: list_orders }
