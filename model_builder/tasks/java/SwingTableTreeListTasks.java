import java.awt.*;
import java.awt.event.*;
import java.io.*;
import java.nio.file.*;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.text.*;
import java.util.*;
import java.util.List;
import java.util.function.*;
import javax.swing.*;
import javax.swing.event.*;
import javax.swing.table.*;
import javax.swing.tree.*;

class SwingTableTreeListTasks {
  // get the selected row of a JTable
  // find the model index of the highlighted table row
  // the selected index points at the wrong record after sorting
  void selectedRow(JTable table) {
    int viewRow = table.getSelectedRow();
    int modelRow = viewRow < 0 ? -1 : table.convertRowIndexToModel(viewRow);
  }

  // get all selected table rows
  // map a multi-row JTable selection to model indexes
  // which records did the user Ctrl-click in the grid
  void selectedRows(JTable table) {
    int[] modelRows = Arrays.stream(table.getSelectedRows()).map(table::convertRowIndexToModel).toArray();
  }

  // get the value of a table cell
  // read a JTable at a row and column
  // what is in the third column of the first line of the grid
  void cellValue(JTable table, int row, int column) {
    Object value = table.getValueAt(row, column);
  }

  // set the value of a table cell
  // update one JTable entry from code
  // change the status shown for a record in the grid
  void setCell(JTable table, Object value, int row, int column) {
    table.setValueAt(value, row, column);
  }

  // count the rows in a JTable
  // get the number of visible table rows
  // how many records is the grid showing
  void rowCount(JTable table) {
    int rows = table.getRowCount();
  }

  // insert a table row at a position
  // add a record at an index of a DefaultTableModel
  // new entries should appear at the top of the JTable
  void insertRow(DefaultTableModel model, int index, Object[] values) {
    model.insertRow(index, values);
  }

  // remove several selected rows from a table
  // delete a multi-row JTable selection from the bottom up
  // deleting highlighted records in a loop removes the wrong ones
  void removeRows(JTable table, DefaultTableModel model) {
    int[] rows = Arrays.stream(table.getSelectedRows()).map(table::convertRowIndexToModel).sorted().toArray();
    for (int i = rows.length - 1; i >= 0; i--) {
      model.removeRow(rows[i]);
    }
  }

  // move a table row
  // reorder a record within a DefaultTableModel
  // implement Move Up and Move Down for a JTable
  void moveRow(DefaultTableModel model, int from, int to) {
    model.moveRow(from, from, to);
  }

  // add a column to a JTable
  // append a new field to a DefaultTableModel
  // the grid needs one more heading at runtime
  void addColumn(DefaultTableModel model, String name) {
    model.addColumn(name);
  }

  // create an empty table model with column names
  // make a DefaultTableModel that has headers and no rows
  // start a JTable blank and fill in records later
  void emptyModel(String[] columns) {
    DefaultTableModel model = new DefaultTableModel(columns, 0);
  }

  // replace all the data in a table
  // load a 2D array into an existing DefaultTableModel
  // swap the JTable contents for new search results
  void replaceData(DefaultTableModel model, Object[][] rows, String[] columns) {
    model.setDataVector(rows, columns);
  }

  // fill a JTable from a ResultSet
  // build a table model out of a JDBC query result
  // show database records in a Swing grid
  void fromResultSet(JTable table, ResultSet results) throws Exception {
    ResultSetMetaData meta = results.getMetaData();
    DefaultTableModel model = new DefaultTableModel();
    for (int i = 1; i <= meta.getColumnCount(); i++) {
      model.addColumn(meta.getColumnLabel(i));
    }
    while (results.next()) {
      Object[] row = new Object[meta.getColumnCount()];
      for (int i = 0; i < row.length; i++) {
        row[i] = results.getObject(i + 1);
      }
      model.addRow(row);
    }
    table.setModel(model);
  }

  // fill a JTable from a list of objects
  // add a table row for each element of an ArrayList
  // display my customers in a Swing grid
  <T> void fromList(DefaultTableModel model, List<T> items, Function<T, Object[]> toRow) {
    model.setRowCount(0);
    for (T item : items) {
      model.addRow(toRow.apply(item));
    }
  }

  // show a map in a JTable
  // turn HashMap entries into a two-column table
  // display key/value pairs in a Swing grid
  <K, V> void fromMap(Map<K, V> map) {
    DefaultTableModel model = new DefaultTableModel(new String[] {"Key", "Value"}, 0);
    map.forEach((key, value) -> model.addRow(new Object[] {key, value}));
    JTable table = new JTable(model);
  }

  // export a JTable to CSV
  // write the rows of a TableModel to a comma-separated file
  // save the grid so that Excel can open it
  void exportCsv(TableModel model, Path path) throws Exception {
    List<String> lines = new ArrayList<>();
    for (int row = -1; row < model.getRowCount(); row++) {
      StringJoiner line = new StringJoiner(",");
      for (int column = 0; column < model.getColumnCount(); column++) {
        Object value = row < 0 ? model.getColumnName(column) : model.getValueAt(row, column);
        line.add('"' + Objects.toString(value, "").replace("\"", "\"\"") + '"');
      }
      lines.add(line.toString());
    }
    Files.write(path, lines);
  }

  // sum a JTable column
  // total the numbers in one column of a table
  // add up all the prices shown in the grid
  void sumColumn(JTable table, int column) {
    double total = 0;
    for (int row = 0; row < table.getRowCount(); row++) {
      total += ((Number) table.getValueAt(row, column)).doubleValue();
    }
  }

  // find a table row by value
  // search a JTable column for a matching cell
  // which line of the grid has ID 42
  void findRow(JTable table, int column, Object value) {
    int found = -1;
    for (int row = 0; row < table.getRowCount() && found < 0; row++) {
      if (Objects.equals(table.getValueAt(row, column), value)) {
        found = row;
      }
    }
  }

  // get a table column index by name
  // look up the position of a JTable heading
  // which column is "Price" after the user has rearranged them
  void columnIndex(JTable table, String name) {
    int index = table.getColumnModel().getColumnIndex(name);
  }

  // rename a table column
  // change the header text of a JTable column
  // update one heading of the grid at runtime
  void renameColumn(JTable table, int column, String name) {
    table.getColumnModel().getColumn(column).setHeaderValue(name);
    table.getTableHeader().repaint();
  }

  // hide the table header
  // remove the column titles of a JTable
  // I want just the cells with no heading row
  void hideHeader(JTable table) {
    table.setTableHeader(null);
  }

  // make the table header bold
  // change the font of the JTableHeader
  // the column titles should stand out from the data
  void boldHeader(JTable table) {
    JTableHeader header = table.getTableHeader();
    header.setFont(header.getFont().deriveFont(Font.BOLD));
  }

  // change the table header color
  // set the background of the JTableHeader
  // paint the heading row of my grid dark blue
  void headerColor(JTable table, Color color) {
    table.getTableHeader().setBackground(color);
  }

  // prevent table columns from being reordered
  // disable column dragging in a JTable
  // users keep moving the headings around
  void noReorder(JTable table) {
    table.getTableHeader().setReorderingAllowed(false);
  }

  // prevent table columns from being resized
  // lock the column widths of a JTable
  // stop people dragging the dividers between headings
  void noResize(JTable table) {
    table.getTableHeader().setResizingAllowed(false);
  }

  // detect a click on a table header
  // find which JTable column title was pressed
  // run my own code when a heading is clicked
  void headerClick(JTable table, IntConsumer handler) {
    table.getTableHeader().addMouseListener(new MouseAdapter() {
      @Override
      public void mouseClicked(MouseEvent event) {
        handler.accept(table.columnAtPoint(event.getPoint()));
      }
    });
  }

  // set the row height of a table
  // make JTable rows taller
  // text is clipped in the grid after enlarging the font
  void rowHeight(JTable table, int height) {
    table.setRowHeight(height);
  }

  // enable horizontal scrolling in a JTable
  // turn off automatic column resizing
  // thirty columns get squeezed into the window width
  void horizontalScroll(JTable table) {
    table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
  }

  // auto-size table columns to their content
  // fit each JTable column to its widest cell
  // long values are cut off with dots in the grid
  void fitColumns(JTable table) {
    for (int column = 0; column < table.getColumnCount(); column++) {
      int width = 50;
      for (int row = 0; row < table.getRowCount(); row++) {
        Component cell = table.prepareRenderer(table.getCellRenderer(row, column), row, column);
        width = Math.max(width, cell.getPreferredSize().width + 8);
      }
      table.getColumnModel().getColumn(column).setPreferredWidth(width);
    }
  }

  // make a table fill its scroll pane
  // stretch a JTable to the viewport height
  // there is a grey area below the last row
  void fillViewport(JTable table) {
    table.setFillsViewportHeight(true);
  }

  // set how many table rows are visible
  // size the JTable viewport for a row count
  // the grid is 400 pixels tall for only five records
  void visibleRows(JTable table, int rows) {
    table.setPreferredScrollableViewportSize(new Dimension(table.getPreferredSize().width, rows * table.getRowHeight()));
  }

  // hide the grid lines of a table
  // remove the borders between JTable cells
  // make my table look like a clean list
  void noGrid(JTable table) {
    table.setShowGrid(false);
    table.setIntercellSpacing(new Dimension(0, 0));
  }

  // change the table grid color
  // show JTable cell lines in a given colour
  // the lines between cells are invisible on a Mac
  void gridColor(JTable table, Color color) {
    table.setShowGrid(true);
    table.setGridColor(color);
  }

  // change the selected row color
  // set the selection background of a JTable
  // highlight the current record in green instead of blue
  void selectionBackground(JTable table, Color color) {
    table.setSelectionBackground(color);
  }

  // center the text in a table column
  // give a JTable column a centred cell renderer
  // values should sit in the middle of their cells
  void centerColumn(JTable table, int column) {
    DefaultTableCellRenderer renderer = new DefaultTableCellRenderer();
    renderer.setHorizontalAlignment(SwingConstants.CENTER);
    table.getColumnModel().getColumn(column).setCellRenderer(renderer);
  }

  // alternate the row colors of a table
  // zebra-stripe a JTable with prepareRenderer
  // shade every second line of the grid
  void stripes(TableModel model, Color stripe) {
    JTable table = new JTable(model) {
      @Override
      public Component prepareRenderer(TableCellRenderer renderer, int row, int column) {
        Component cell = super.prepareRenderer(renderer, row, column);
        if (!isRowSelected(row)) {
          cell.setBackground(row % 2 == 0 ? getBackground() : stripe);
        }
        return cell;
      }
    };
  }

  // color table cells by their value
  // write a JTable renderer with conditional backgrounds
  // show overdue entries in red in the grid
  void colorCells(TableColumn tableColumn, Function<Object, Color> colorOf) {
    tableColumn.setCellRenderer(new DefaultTableCellRenderer() {
      @Override
      public Component getTableCellRendererComponent(JTable table, Object value, boolean selected, boolean focused, int row, int column) {
        Component cell = super.getTableCellRendererComponent(table, value, selected, focused, row, column);
        cell.setBackground(selected ? table.getSelectionBackground() : colorOf.apply(value));
        return cell;
      }
    });
  }

  // format the values in a table column
  // render JTable numbers or dates with a Format
  // show two decimal places in the price cells
  void formatColumn(TableColumn column, Format format) {
    column.setCellRenderer(new DefaultTableCellRenderer() {
      @Override
      protected void setValue(Object value) {
        setText(value == null ? "" : format.format(value));
      }
    });
  }

  // show checkboxes in a table column
  // render and edit a JTable column as Boolean
  // the grid prints true and false instead of tick boxes
  void checkboxColumn(JTable table, int index) {
    TableColumn column = table.getColumnModel().getColumn(index);
    column.setCellRenderer(table.getDefaultRenderer(Boolean.class));
    column.setCellEditor(table.getDefaultEditor(Boolean.class));
  }

  // show images in a table column
  // use the icon renderer for a JTable column
  // my ImageIcon cells display a file path instead of the picture
  void iconColumn(JTable table, int column) {
    table.getColumnModel().getColumn(column).setCellRenderer(table.getDefaultRenderer(Icon.class));
  }

  // declare the column types of a table model
  // override getColumnClass in a DefaultTableModel
  // my JTable sorts numbers as text: 1, 10, 2
  void columnTypes(String[] names, Class<?>[] types) {
    DefaultTableModel model = new DefaultTableModel(names, 0) {
      @Override
      public Class<?> getColumnClass(int column) {
        return types[column];
      }
    };
  }

  // make only one table column editable
  // override isCellEditable for a single JTable column
  // users may change the quantity but nothing else in the grid
  void oneEditable(String[] names, int editableColumn) {
    DefaultTableModel model = new DefaultTableModel(names, 0) {
      @Override
      public boolean isCellEditable(int row, int column) {
        return column == editableColumn;
      }
    };
  }

  // show a tooltip for each table cell
  // display the full JTable value on hover
  // let people read truncated cells by pointing at them
  void cellTips(TableModel model) {
    JTable table = new JTable(model) {
      @Override
      public String getToolTipText(MouseEvent event) {
        int row = rowAtPoint(event.getPoint());
        int column = columnAtPoint(event.getPoint());
        return row < 0 || column < 0 ? null : Objects.toString(getValueAt(row, column), null);
      }
    };
  }

  // listen for table cell edits
  // add a TableModelListener for updated values
  // save to the database when the user changes something in the grid
  void cellEdits(TableModel model, BiConsumer<Integer, Integer> handler) {
    model.addTableModelListener(event -> {
      if (event.getType() == TableModelEvent.UPDATE && event.getColumn() != TableModelEvent.ALL_COLUMNS) {
        handler.accept(event.getFirstRow(), event.getColumn());
      }
    });
  }

  // start editing a table cell
  // open the JTable editor at a row and column from code
  // put the cursor in the new record straight away
  void editCell(JTable table, int row, int column) {
    if (table.editCellAt(row, column)) {
      table.getEditorComponent().requestFocusInWindow();
    }
  }

  // save a table edit when focus is lost
  // set terminateEditOnFocusLost on a JTable
  // the last cell I typed is dropped when I click Save
  void commitOnBlur(JTable table) {
    table.putClientProperty("terminateEditOnFocusLost", Boolean.TRUE);
  }

  // cancel the current table edit
  // abort the active JTable cell editor
  // throw away half-typed input before reloading the grid
  void cancelEdit(JTable table) {
    if (table.isEditing()) {
      table.getCellEditor().cancelCellEditing();
    }
  }

  // handle a double click on a table row
  // get the JTable record that was clicked twice
  // open the details window from a line in the grid
  void rowDoubleClick(JTable table, IntConsumer handler) {
    table.addMouseListener(new MouseAdapter() {
      @Override
      public void mouseClicked(MouseEvent event) {
        int row = table.rowAtPoint(event.getPoint());
        if (event.getClickCount() == 2 && row >= 0) {
          handler.accept(table.convertRowIndexToModel(row));
        }
      }
    });
  }

  // select a table row on right click
  // highlight the JTable row under the context menu
  // my popup acts on the old selection rather than the line I clicked
  void rightClickSelect(JTable table) {
    table.addMouseListener(new MouseAdapter() {
      @Override
      public void mousePressed(MouseEvent event) {
        int row = table.rowAtPoint(event.getPoint());
        if (SwingUtilities.isRightMouseButton(event) && row >= 0) {
          table.setRowSelectionInterval(row, row);
        }
      }
    });
  }

  // clear the table selection
  // deselect all rows of a JTable
  // remove the blue highlight from the grid
  void clearSelection(JTable table) {
    table.clearSelection();
  }

  // select individual table cells
  // enable cell selection in a JTable
  // clicking highlights the whole row but I want spreadsheet behaviour
  void cellSelection(JTable table) {
    table.setCellSelectionEnabled(true);
  }

  // scroll a table to its last row
  // bring the bottom of a JTable into view
  // newly added records are hidden below the fold
  void lastRow(JTable table) {
    table.scrollRectToVisible(table.getCellRect(table.getRowCount() - 1, 0, true));
  }

  // sort a table by a column programmatically
  // set the sort keys of a JTable's RowSorter
  // have the grid start out ordered by name
  void sortBy(JTable table, int column) {
    table.setAutoCreateRowSorter(true);
    table.getRowSorter().setSortKeys(List.of(new RowSorter.SortKey(column, SortOrder.ASCENDING)));
  }

  // use a custom comparator for a table column
  // define the ordering of one column in a TableRowSorter
  // clicking the Priority heading should give Low, Medium, High
  <T> void columnComparator(TableRowSorter<TableModel> sorter, int column, Comparator<T> comparator) {
    sorter.setComparator(column, comparator);
  }

  // disable sorting on one table column
  // mark a column unsortable in a TableRowSorter
  // clicking the Actions heading should do nothing
  void unsortable(TableRowSorter<TableModel> sorter, int column) {
    sorter.setSortable(column, false);
  }

  // remove a table filter
  // reset the RowFilter of a TableRowSorter
  // show all records again after the search box is cleared
  void clearFilter(TableRowSorter<TableModel> sorter) {
    sorter.setRowFilter(null);
  }

  // filter a table by a minimum number
  // keep JTable rows above a value with RowFilter.numberFilter
  // show only orders over 100 in the grid
  void numberFilter(TableRowSorter<TableModel> sorter, int column, Number threshold) {
    sorter.setRowFilter(RowFilter.numberFilter(RowFilter.ComparisonType.AFTER, threshold, column));
  }

  // combine several table filters
  // join RowFilters with andFilter
  // narrow the grid by both city and status
  void andFilter(TableRowSorter<TableModel> sorter, List<RowFilter<TableModel, Integer>> filters) {
    sorter.setRowFilter(RowFilter.andFilter(filters));
  }

  // notify a table that a row was inserted
  // fire an insert event from an AbstractTableModel
  // I added to my backing list but the JTable shows nothing new
  void fireInserted(AbstractTableModel model, int row) {
    model.fireTableRowsInserted(row, row);
  }

  // create a JList from an array
  // show strings in a scrollable list box
  // give the user a column of names to pick from
  void listFromArray(String[] items) {
    JList<String> list = new JList<>(items);
    JScrollPane scrollPane = new JScrollPane(list);
  }

  // replace the contents of a JList
  // load an ArrayList into a list box
  // refresh the Swing list with new results
  <T> void listData(JList<T> list, List<T> items) {
    list.setListData(new Vector<>(items));
  }

  // add an item to a JList
  // append an element to a DefaultListModel
  // JList has no add method for new entries
  <T> void listAdd(DefaultListModel<T> model, T item) {
    model.addElement(item);
  }

  // clear a JList
  // remove all elements from a DefaultListModel
  // empty the list box before a new search
  <T> void listClear(DefaultListModel<T> model) {
    model.removeAllElements();
  }

  // get the selected item of a JList
  // read the highlighted value in a list box
  // which entry did the user click in the Swing list
  <T> void listSelected(JList<T> list) {
    T selected = list.getSelectedValue();
  }

  // get all selected items of a JList
  // read a multiple selection from a list box
  // getSelectedValues is deprecated, what replaces it
  <T> void listSelectedAll(JList<T> list) {
    List<T> selected = list.getSelectedValuesList();
  }

  // get all items of a JList
  // convert a DefaultListModel to an ArrayList
  // I need every entry in the list box, selected or not
  <T> void listItems(DefaultListModel<T> model) {
    List<T> items = Collections.list(model.elements());
  }

  // select a JList item by index
  // highlight a list box entry and scroll to it
  // jump to the last message in the Swing list
  <T> void listSelectIndex(JList<T> list, int index) {
    list.setSelectedIndex(index);
    list.ensureIndexIsVisible(index);
  }

  // select a JList item by value
  // highlight the matching object in a list box
  // restore the previous choice after reloading the Swing list
  <T> void listSelectValue(JList<T> list, T value) {
    list.setSelectedValue(value, true);
  }

  // allow multiple selection in a JList
  // set the list box to multiple interval mode
  // let users Ctrl-click several entries
  <T> void listMulti(JList<T> list) {
    list.setSelectionMode(ListSelectionModel.MULTIPLE_INTERVAL_SELECTION);
  }

  // handle a double click on a JList item
  // get the list box entry that was clicked twice
  // open a file by double-clicking its name in the list
  <T> void listDoubleClick(JList<T> list, Consumer<T> handler) {
    list.addMouseListener(new MouseAdapter() {
      @Override
      public void mouseClicked(MouseEvent event) {
        int index = list.locationToIndex(event.getPoint());
        if (event.getClickCount() == 2 && index >= 0) {
          handler.accept(list.getModel().getElementAt(index));
        }
      }
    });
  }

  // move a JList item up
  // swap the selected list entry with the one above
  // let the user reorder a playlist with a button
  <T> void listMoveUp(JList<T> list, DefaultListModel<T> model) {
    int index = list.getSelectedIndex();
    if (index > 0) {
      model.add(index - 1, model.remove(index));
      list.setSelectedIndex(index - 1);
    }
  }

  // move selected items between two JLists
  // transfer the highlighted entries to another list model
  // the >> button of an available/chosen picker
  <T> void listTransfer(JList<T> list, DefaultListModel<T> source, DefaultListModel<T> target) {
    for (T item : list.getSelectedValuesList()) {
      source.removeElement(item);
      target.addElement(item);
    }
  }

  // sort a JList
  // put the elements of a DefaultListModel in order
  // alphabetise the entries of my list box
  void listSort(DefaultListModel<String> model) {
    List<String> items = Collections.list(model.elements());
    Collections.sort(items);
    model.clear();
    model.addAll(items);
  }

  // lay out a JList horizontally
  // wrap list box items left to right
  // show thumbnails in rows like a file explorer
  <T> void listHorizontal(JList<T> list) {
    list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
    list.setVisibleRowCount(-1);
  }

  // set the row height of a JList
  // give list box cells a fixed height
  // the entries in my Swing list are too cramped
  <T> void listCellHeight(JList<T> list, int height) {
    list.setFixedCellHeight(height);
  }

  // show icons in a JList
  // write a list cell renderer with an image per item
  // put an avatar next to each contact name
  <T> void listIcons(JList<T> list, Function<Object, Icon> iconOf) {
    list.setCellRenderer(new DefaultListCellRenderer() {
      @Override
      public Component getListCellRendererComponent(JList<?> source, Object value, int index, boolean selected, boolean focused) {
        JLabel label = (JLabel) super.getListCellRendererComponent(source, value, index, selected, focused);
        label.setIcon(iconOf.apply(value));
        return label;
      }
    });
  }

  // create a combo box
  // make a JComboBox from an array of strings
  // add a dropdown with a few fixed choices
  void createCombo(String[] options) {
    JComboBox<String> comboBox = new JComboBox<>(options);
  }

  // create a combo box from a list
  // populate a new JComboBox with an ArrayList
  // the dropdown constructor does not take my collection
  <T> void comboFromList(List<T> items) {
    JComboBox<T> comboBox = new JComboBox<>(new Vector<>(items));
  }

  // fill a combo box with enum values
  // make a JComboBox of all the constants of an enum
  // a dropdown offering every Status
  <E extends Enum<E>> void comboFromEnum(Class<E> type) {
    JComboBox<E> comboBox = new JComboBox<>(type.getEnumConstants());
  }

  // get the selected item of a combo box
  // read the current JComboBox value without a cast
  // which option did the user choose in the dropdown
  <T> void comboSelected(JComboBox<T> comboBox) {
    T selected = comboBox.getItemAt(comboBox.getSelectedIndex());
  }

  // get the combo box selection as a string
  // read the text of the chosen JComboBox entry
  // getSelectedItem gives an Object and I need a String
  void comboString(JComboBox<String> comboBox) {
    String selected = (String) comboBox.getSelectedItem();
  }

  // select a combo box item by value
  // set the current entry of a JComboBox
  // preselect the customer's country in the dropdown
  <T> void comboSelect(JComboBox<T> comboBox, T item) {
    comboBox.setSelectedItem(item);
  }

  // clear the selection of a combo box
  // make a JComboBox show no item
  // the dropdown should start out blank
  <T> void comboBlank(JComboBox<T> comboBox) {
    comboBox.setSelectedIndex(-1);
  }

  // add an item to a combo box
  // append an option to a JComboBox at runtime
  // put a newly created category in the dropdown
  <T> void comboAdd(JComboBox<T> comboBox, T item) {
    comboBox.addItem(item);
  }

  // remove an item from a combo box
  // delete one option of a JComboBox
  // take a sold-out product off the dropdown
  <T> void comboRemove(JComboBox<T> comboBox, T item) {
    comboBox.removeItem(item);
  }

  // check if a combo box contains an item
  // look for a value in a DefaultComboBoxModel
  // avoid duplicate options in my dropdown
  <T> void comboContains(DefaultComboBoxModel<T> model, T item) {
    boolean present = model.getIndexOf(item) >= 0;
  }

  // get all items of a combo box
  // copy the options of a JComboBox into a list
  // loop over everything in the dropdown
  <T> void comboItems(JComboBox<T> comboBox) {
    List<T> items = new ArrayList<>();
    for (int i = 0; i < comboBox.getItemCount(); i++) {
      items.add(comboBox.getItemAt(i));
    }
  }

  // make a combo box editable
  // allow typing in a JComboBox
  // users need to enter a value that is not in the dropdown
  <T> void comboEditable(JComboBox<T> comboBox) {
    comboBox.setEditable(true);
  }

  // get the typed text of an editable combo box
  // read the JComboBox editor before the value is committed
  // what has the user keyed into the dropdown so far
  <T> void comboTyped(JComboBox<T> comboBox) {
    String typed = String.valueOf(comboBox.getEditor().getItem());
  }

  // customize the text shown for combo box items
  // render objects in a JComboBox by one of their properties
  // my dropdown displays Person@1b6d3586 instead of names
  <T> void comboLabels(JComboBox<T> comboBox, Function<T, String> labelOf) {
    DefaultListCellRenderer renderer = new DefaultListCellRenderer();
    comboBox.setRenderer((list, value, index, selected, focused) ->
        renderer.getListCellRendererComponent(list, value == null ? "" : labelOf.apply(value), index, selected, focused));
  }

  // set how many rows a combo box shows
  // raise the maximum row count of a JComboBox popup
  // see all 12 months in the dropdown without scrolling
  <T> void comboRows(JComboBox<T> comboBox, int rows) {
    comboBox.setMaximumRowCount(rows);
  }

  // fix the width of a combo box
  // size a JComboBox from a prototype value
  // one long option makes the dropdown huge
  <T> void comboWidth(JComboBox<T> comboBox, T prototype) {
    comboBox.setPrototypeDisplayValue(prototype);
  }

  // open a combo box's dropdown
  // show the JComboBox popup from code
  // unfold the options without a mouse click
  <T> void comboPopup(JComboBox<T> comboBox) {
    comboBox.showPopup();
  }

  // make one combo box depend on another
  // reload a second JComboBox when the first changes
  // choosing a country should update the list of cities
  void cascadeCombos(JComboBox<String> parent, JComboBox<String> child, Map<String, List<String>> options) {
    parent.addActionListener(event -> {
      child.removeAllItems();
      options.getOrDefault(parent.getSelectedItem(), List.of()).forEach(child::addItem);
    });
  }

  // hide the root of a JTree
  // show only the children of the tree's top node
  // I want several top-level folders in my tree view
  void hideRoot(JTree tree) {
    tree.setRootVisible(false);
    tree.setShowsRootHandles(true);
  }

  // listen for tree selection
  // add a TreeSelectionListener to a JTree
  // show details when the user clicks a node
  void treeSelection(JTree tree, Consumer<Object> handler) {
    tree.addTreeSelectionListener(event -> handler.accept(tree.getLastSelectedPathComponent()));
  }

  // collapse all tree nodes
  // fold every row of a JTree
  // close all the open branches at once
  void collapseAll(JTree tree) {
    for (int row = tree.getRowCount() - 1; row >= 0; row--) {
      tree.collapseRow(row);
    }
  }

  // expand one tree node
  // open the path to a DefaultMutableTreeNode in a JTree
  // unfold a particular folder from code
  void expandNode(JTree tree, DefaultMutableTreeNode node) {
    tree.expandPath(new TreePath(node.getPath()));
  }

  // refresh a JTree
  // reload a DefaultTreeModel after changing its nodes
  // children I added do not appear in the tree view
  void reloadTree(JTree tree) {
    ((DefaultTreeModel) tree.getModel()).reload();
  }

  // clear a JTree
  // remove all children of the tree's root
  // empty the tree view before loading another project
  void clearTree(DefaultTreeModel model) {
    ((DefaultMutableTreeNode) model.getRoot()).removeAllChildren();
    model.reload();
  }

  // rename a tree node
  // change the user object of a JTree node and repaint
  // update the label of one item in the tree view
  void renameNode(DefaultTreeModel model, DefaultMutableTreeNode node, String name) {
    node.setUserObject(name);
    model.nodeChanged(node);
  }

  // get the object stored in a tree node
  // read the user object at the end of a TreePath
  // get from a JTree path back to my own data
  void nodeObject(TreePath path) {
    Object value = ((DefaultMutableTreeNode) path.getLastPathComponent()).getUserObject();
  }

  // find a JTree node by value
  // search DefaultMutableTreeNodes for a user object
  // locate the item called "Reports" in my tree view
  void findNode(DefaultMutableTreeNode root, Object value) {
    Optional<DefaultMutableTreeNode> match = Collections.list(root.breadthFirstEnumeration()).stream()
        .map(DefaultMutableTreeNode.class::cast)
        .filter(node -> Objects.equals(node.getUserObject(), value))
        .findFirst();
  }

  // iterate over all JTree nodes
  // walk a DefaultMutableTreeNode hierarchy in preorder
  // visit every item in the tree view without recursion
  void walkNodes(DefaultMutableTreeNode root, Consumer<TreeNode> visitor) {
    root.preorderEnumeration().asIterator().forEachRemaining(visitor);
  }

  // convert a TreePath to a string
  // join the node names of a JTree path with slashes
  // get root/docs/notes instead of [root, docs, notes]
  void pathText(TreePath path) {
    StringJoiner joiner = new StringJoiner("/");
    for (Object node : path.getPath()) {
      joiner.add(node.toString());
    }
    String text = joiner.toString();
  }

  // get the tree node under the mouse
  // find the JTree path at a click location
  // which item was right-clicked in the tree view
  void nodeAt(JTree tree, MouseEvent event) {
    TreePath path = tree.getPathForLocation(event.getX(), event.getY());
  }

  // change the icons of a JTree
  // set leaf and folder images on a DefaultTreeCellRenderer
  // replace the default pictures in my tree view
  void treeIcons(JTree tree, Icon leaf, Icon folder) {
    DefaultTreeCellRenderer renderer = new DefaultTreeCellRenderer();
    renderer.setLeafIcon(leaf);
    renderer.setOpenIcon(folder);
    renderer.setClosedIcon(folder);
    tree.setCellRenderer(renderer);
  }

  // allow only one selected tree node
  // put a JTree in single selection mode
  // stop users from Ctrl-clicking several branches
  void treeSingle(JTree tree) {
    tree.getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
  }

  // edit a tree node in place
  // start inline editing at a JTree path
  // let the user rename a folder as with F2
  void editNode(JTree tree, TreePath path) {
    tree.setEditable(true);
    tree.startEditingAtPath(path);
  }

  // load tree children lazily
  // run code just before a JTree node expands
  // fetch subfolders only when a branch is opened
  void lazyTree(JTree tree, Consumer<TreePath> loader) {
    tree.addTreeWillExpandListener(new TreeWillExpandListener() {
      @Override
      public void treeWillExpand(TreeExpansionEvent event) {
        loader.accept(event.getPath());
      }

      @Override
      public void treeWillCollapse(TreeExpansionEvent event) {}
    });
  }

  // show a directory in a JTree
  // build tree nodes from the files under a folder
  // make a simple file explorer panel
  void directoryTree(Path directory) throws Exception {
    Map<Path, DefaultMutableTreeNode> nodes = new HashMap<>();
    nodes.put(directory, new DefaultMutableTreeNode(directory));
    try (java.util.stream.Stream<Path> paths = Files.walk(directory)) {
      paths.skip(1).forEach(path -> {
        DefaultMutableTreeNode node = new DefaultMutableTreeNode(path.getFileName());
        nodes.put(path, node);
        nodes.get(path.getParent()).add(node);
      });
    }
    JTree tree = new JTree(nodes.get(directory));
  }
}
