"""Reading cards and slips from a camera, photos or a PDF.

`photos` turns an image into a `ScanResult`, through `marker_finder` and `slip_reader`. A slip is found and
flattened (`slip_finder`), its boxes are located (`slip_grid`) and measured (`slip_boxes`), and its marks are
decided (`slip_marks`). `live_camera` adds up a camera's frames. `cards_to_entries` and `slips_to_entries`
turn the results into a game's events.
"""
