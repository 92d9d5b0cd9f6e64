import java.awt.*;
import java.awt.event.*;
import java.util.*;
import java.util.List;
import javax.swing.*;
import javax.swing.event.*;
import javax.swing.table.*;
import javax.swing.text.Position;
import javax.swing.tree.*;

class SwingSelectionModelTasks {
  // get the selected column of a JTable
  // find the index of the table column that is selected
  // which column did the user click in my JTable
  void selectedColumn(JTable table) {
    int column = table.getSelectedColumn();
  }

  // get all selected table columns
  // read the selected column indexes of a JTable
  // which columns does the highlighted block of cells span
  void selectedColumns(JTable table) {
    int[] columns = table.getSelectedColumns();
  }

  // count the selected table rows
  // get how many JTable rows are highlighted
  // show "3 items selected" under my table
  void selectedRowCount(JTable table) {
    int count = table.getSelectedRowCount();
  }

  // select all rows of a table
  // highlight everything in a JTable
  // do Ctrl+A on my table from code
  void selectAll(JTable table) {
    table.selectAll();
  }

  // add a row to the table selection
  // select another JTable row and keep the current ones
  // highlight rows that are not next to each other
  void addRowSelection(JTable table, int row) {
    table.addRowSelectionInterval(row, row);
  }

  // deselect one table row
  // remove a row from the JTable selection
  // unhighlight a single line but keep the rest
  void deselectRow(JTable table, int row) {
    table.removeRowSelectionInterval(row, row);
  }

  // select a table cell programmatically
  // move the JTable selection to a row and column
  // jump the cursor to a particular cell of the grid
  void selectCell(JTable table, int row, int column) {
    table.changeSelection(row, column, false, false);
  }

  // select a whole table column
  // switch a JTable to column selection and pick one
  // highlight a column as a spreadsheet does
  void selectColumn(JTable table, int column) {
    table.setColumnSelectionAllowed(true);
    table.setRowSelectionAllowed(false);
    table.setColumnSelectionInterval(column, column);
  }

  // disable row selection in a table
  // stop JTable rows from being highlighted
  // my table is for display only and clicks should select nothing
  void noRowSelection(JTable table) {
    table.setRowSelectionAllowed(false);
  }

  // check if a table cell is selected
  // test the selection at a JTable row and column
  // is this cell part of the highlighted area
  void cellSelected(JTable table, int row, int column) {
    boolean selected = table.isCellSelected(row, column);
  }

  // change the text color of selected table rows
  // set the selection foreground of a JTable
  // I cannot read the highlighted row
  void selectionForeground(JTable table, Color color) {
    table.setSelectionForeground(color);
  }

  // show only horizontal lines in a table
  // hide the vertical grid lines of a JTable
  // I want separators between rows but not between columns
  void horizontalLines(JTable table) {
    table.setShowHorizontalLines(true);
    table.setShowVerticalLines(false);
  }

  // set a renderer for all table cells of a type
  // register a default TableCellRenderer on a JTable
  // draw every Date column in the same way
  void defaultRenderer(JTable table, Class<?> type, TableCellRenderer renderer) {
    table.setDefaultRenderer(type, renderer);
  }

  // enable dragging table rows
  // let a JTable start drags and show an insert line for drops
  // prepare a table for reordering by drag and drop
  void tableDrag(JTable table) {
    table.setDragEnabled(true);
    table.setDropMode(DropMode.INSERT_ROWS);
  }

  // keep column widths when table data changes
  // stop a JTable from recreating its columns
  // my renderers and widths reset after setModel
  void keepColumns(JTable table) {
    table.setAutoCreateColumnsFromModel(false);
  }

  // convert a model row to a view row
  // find where a model index appears in a sorted JTable
  // the wrong row gets selected after sorting
  void rowToView(JTable table, int modelRow) {
    int viewRow = table.convertRowIndexToView(modelRow);
  }

  // convert a view column to a model column
  // map a displayed JTable column to its model index
  // I get the wrong value after the user drags columns around
  void columnToModel(JTable table, int viewColumn) {
    int modelColumn = table.convertColumnIndexToModel(viewColumn);
  }

  // convert a model column to a view column
  // find where a model column is displayed in a JTable
  // at which position is my ID column after reordering
  void columnToView(JTable table, int modelColumn) {
    int viewColumn = table.convertColumnIndexToView(modelColumn);
  }

  // get the name of a table column
  // read the header text at a JTable column index
  // what is the title of the third column
  void columnName(JTable table, int column) {
    String name = table.getColumnName(column);
  }

  // get a TableColumn by its header
  // look up a JTable column object by name
  // I want the "Price" column without knowing its index
  void columnByName(JTable table, String name) {
    TableColumn column = table.getColumn(name);
  }

  // move a table column
  // reorder JTable columns from code
  // make the last column appear first
  void moveColumn(JTable table, int from, int to) {
    table.moveColumn(from, to);
  }

  // show a hidden table column again
  // add a removed TableColumn back to a JTable
  // undo removeColumn
  void restoreColumn(JTable table, TableColumn column) {
    table.addColumn(column);
  }

  // get the table cell being edited
  // read the editing row and column of a JTable
  // in which cell is the user typing
  void editingCell(JTable table) {
    int row = table.getEditingRow();
    int column = table.getEditingColumn();
  }

  // check if a table cell is editable
  // ask a JTable whether a cell can be changed
  // may the user type in this row and column
  void cellEditable(JTable table, int row, int column) {
    boolean editable = table.isCellEditable(row, column);
  }

  // focus the cell editor when typing starts
  // make a JTable surrender focus on a keystroke
  // there is no caret when I begin typing in a cell
  void surrenderFocus(JTable table) {
    table.setSurrendersFocusOnKeystroke(true);
  }

  // read a value from a table model
  // get a cell of a DefaultTableModel
  // fetch the data of a hidden column
  void modelValue(DefaultTableModel model, int row, int column) {
    Object value = model.getValueAt(row, column);
  }

  // update a value in a table model
  // change a cell of a DefaultTableModel
  // write a new status into the data behind my table
  void setModelValue(DefaultTableModel model, Object value, int row, int column) {
    model.setValueAt(value, row, column);
  }

  // get the size of a table model
  // count the rows and columns of a DefaultTableModel
  // how many records are there regardless of the filter
  void modelSize(DefaultTableModel model) {
    int rows = model.getRowCount();
    int columns = model.getColumnCount();
  }

  // set the column headers of a table model
  // replace the column names of a DefaultTableModel
  // my table shows A, B, C as titles
  void headers(DefaultTableModel model, String[] names) {
    model.setColumnIdentifiers(names);
  }

  // remove all columns from a table model
  // set the column count of a DefaultTableModel to zero
  // columns are duplicated each time I reload the table
  void clearColumns(DefaultTableModel model) {
    model.setColumnCount(0);
  }

  // get a whole row from a table model
  // read one row Vector of a DefaultTableModel
  // copy all the cells of a table line at once
  void wholeRow(DefaultTableModel model, int row) {
    Vector<?> values = model.getDataVector().get(row);
  }

  // notify a table that a cell changed
  // fire a cell update from an AbstractTableModel
  // the JTable keeps showing the old value after setValueAt
  void fireCell(AbstractTableModel model, int row, int column) {
    model.fireTableCellUpdated(row, column);
  }

  // notify a table that a row changed
  // fire a row update from an AbstractTableModel
  // redraw one line after editing its object
  void fireRow(AbstractTableModel model, int row) {
    model.fireTableRowsUpdated(row, row);
  }

  // notify a table that a row was deleted
  // fire a row removal from an AbstractTableModel
  // the item is gone from my list but still in the JTable
  void fireDeleted(AbstractTableModel model, int row) {
    model.fireTableRowsDeleted(row, row);
  }

  // notify a table that its columns changed
  // fire a structure change from an AbstractTableModel
  // new columns of my custom model do not appear
  void fireStructure(AbstractTableModel model) {
    model.fireTableStructureChanged();
  }

  // find a model column by name
  // search an AbstractTableModel for a column title
  // which model index does "Email" have
  void findColumn(AbstractTableModel model, String name) {
    int column = model.findColumn(name);
  }

  // fix the width of a table column
  // set the minimum and maximum width of a TableColumn
  // my checkbox column stretches with the window
  void fixedWidth(TableColumn column, int width) {
    column.setMinWidth(width);
    column.setMaxWidth(width);
  }

  // stop one table column from being resized
  // make a single TableColumn non-resizable
  // users should not drag the edge of the ID column
  void columnLocked(TableColumn column) {
    column.setResizable(false);
  }

  // get the widths of all table columns
  // loop over a TableColumnModel and read each width
  // save how the user sized the columns
  void widths(TableColumnModel columns) {
    int[] widths = new int[columns.getColumnCount()];
    for (int i = 0; i < widths.length; i++) {
      widths[i] = columns.getColumn(i).getWidth();
    }
  }

  // customize the header of one table column
  // set the header renderer of a TableColumn
  // show an icon in a single column title
  void headerRenderer(TableColumn column, TableCellRenderer renderer) {
    column.setHeaderRenderer(renderer);
  }

  // get the total width of a table's columns
  // sum the widths in a TableColumnModel
  // how wide must the window be to show every column
  void totalWidth(TableColumnModel columns) {
    int width = columns.getTotalColumnWidth();
  }

  // listen for table columns being moved or resized
  // add a TableColumnModelListener to a TableColumnModel
  // know when the user rearranges the columns
  void columnListener(TableColumnModel columns, TableColumnModelListener listener) {
    columns.addColumnModelListener(listener);
  }

  // left-align the table header text
  // change the alignment of a JTableHeader's default renderer
  // my column titles are centered
  void headerLeft(JTableHeader header) {
    ((JLabel) header.getDefaultRenderer()).setHorizontalAlignment(SwingConstants.LEFT);
  }

  // set the height of the table header
  // change the preferred size of a JTableHeader
  // make the row of column titles taller
  void headerHeight(JTableHeader header, int height) {
    header.setPreferredSize(new Dimension(header.getPreferredSize().width, height));
  }

  // color one table column
  // give a TableColumn a DefaultTableCellRenderer with a background
  // shade the totals column grey
  void colorColumn(TableColumn column, Color color) {
    DefaultTableCellRenderer renderer = new DefaultTableCellRenderer();
    renderer.setBackground(color);
    column.setCellRenderer(renderer);
  }

  // sort a table by two columns
  // set several sort keys on a TableRowSorter
  // order rows by last name and then by first name
  void twoKeys(TableRowSorter<TableModel> sorter, int first, int second) {
    sorter.setSortKeys(List.of(new RowSorter.SortKey(first, SortOrder.ASCENDING), new RowSorter.SortKey(second, SortOrder.ASCENDING)));
  }

  // reset a table to unsorted
  // clear the sort keys of a TableRowSorter
  // go back to the original row order
  void unsort(TableRowSorter<TableModel> sorter) {
    sorter.setSortKeys(null);
  }

  // re-sort a table when cells change
  // make a TableRowSorter sort on updates
  // an edited row stays in the wrong place
  void sortOnUpdate(TableRowSorter<TableModel> sorter) {
    sorter.setSortsOnUpdates(true);
  }

  // reverse the sort order of a table column
  // toggle a TableRowSorter between ascending and descending
  // act as if the user clicked the column header
  void toggleSort(TableRowSorter<TableModel> sorter, int column) {
    sorter.toggleSortOrder(column);
  }

  // count the rows that pass a table filter
  // get the view row count of a TableRowSorter
  // how many results are left after searching the table
  void filteredCount(TableRowSorter<TableModel> sorter) {
    int count = sorter.getViewRowCount();
  }

  // filter a table by date
  // use a RowFilter to keep rows after a Date
  // show only orders placed since last week in my JTable
  void dateFilter(TableRowSorter<TableModel> sorter, Date date, int column) {
    sorter.setRowFilter(RowFilter.dateFilter(RowFilter.ComparisonType.AFTER, date, column));
  }

  // show table rows matching any of several filters
  // join RowFilter objects with OR
  // keep rows that are either open or pending
  void orFilter(TableRowSorter<TableModel> sorter, List<RowFilter<TableModel, Integer>> filters) {
    sorter.setRowFilter(RowFilter.orFilter(filters));
  }

  // hide table rows that match a pattern
  // negate a RowFilter
  // exclude the lines containing "closed" from my JTable
  void notFilter(TableRowSorter<TableModel> sorter, String regex) {
    sorter.setRowFilter(RowFilter.notFilter(RowFilter.regexFilter(regex)));
  }

  // get the value from a cell editor
  // read what is currently entered in a CellEditor
  // see the typed text before the table edit is committed
  void editorValue(CellEditor editor) {
    Object value = editor.getCellEditorValue();
  }

  // listen for the end of cell editing
  // add a CellEditorListener to a CellEditor
  // know when the user finishes or cancels typing in a cell
  void editorListener(CellEditor editor, CellEditorListener listener) {
    editor.addCellEditorListener(listener);
  }

  // clear the selection of a JList
  // deselect all items in a list box
  // nothing should be highlighted in my JList
  <T> void listClear(JList<T> list) {
    list.clearSelection();
  }

  // check if nothing is selected in a JList
  // test whether a JList selection is empty
  // has the user picked anything in the list box
  <T> void listEmpty(JList<T> list) {
    boolean nothingSelected = list.isSelectionEmpty();
  }

  // get the selected indexes of a JList
  // read the positions of all highlighted list items
  // which rows of my multi-select JList are chosen
  <T> void listIndices(JList<T> list) {
    int[] indexes = list.getSelectedIndices();
  }

  // select several JList items
  // highlight an array of indexes in a JList
  // preselect rows 0, 2 and 5 of a list box
  <T> void listSelectMany(JList<T> list, int[] indexes) {
    list.setSelectedIndices(indexes);
  }

  // select all items of a JList
  // set the JList selection interval to the whole model
  // implement a Select All button for a list box
  <T> void listSelectAll(JList<T> list) {
    list.setSelectionInterval(0, list.getModel().getSize() - 1);
  }

  // toggle the selection of a JList item
  // add or remove one index in a JList selection
  // flip a list entry as a Ctrl-click would
  <T> void listToggle(JList<T> list, int index) {
    if (list.isSelectedIndex(index)) {
      list.removeSelectionInterval(index, index);
    } else {
      list.addSelectionInterval(index, index);
    }
  }

  // set the model of a JList
  // give an existing JList a DefaultListModel
  // ClassCastException when I cast my list's model to add items
  <T> void listModel(JList<T> list) {
    DefaultListModel<T> model = new DefaultListModel<>();
    list.setModel(model);
  }

  // change the selection colors of a JList
  // set the highlight background and foreground of a JList
  // the chosen list entry should not be blue
  <T> void listColors(JList<T> list, Color background, Color foreground) {
    list.setSelectionBackground(background);
    list.setSelectionForeground(foreground);
  }

  // set the width of a JList
  // give JList cells a fixed width
  // my list box changes size as items are added
  <T> void listWidth(JList<T> list, int width) {
    list.setFixedCellWidth(width);
  }

  // speed up a large JList
  // size JList cells from a prototype value
  // a list box with 100000 entries measures every row
  <T> void listPrototype(JList<T> list, T prototype) {
    list.setPrototypeCellValue(prototype);
  }

  // get the visible range of a JList
  // read the first and last visible index of a JList
  // which list entries are scrolled into view
  <T> void listVisible(JList<T> list) {
    int first = list.getFirstVisibleIndex();
    int last = list.getLastVisibleIndex();
  }

  // check if a click hit a JList item
  // test a point against the cell bounds of a JList
  // clicking the empty space selects the last entry
  <T> void listHit(JList<T> list, Point point) {
    int index = list.locationToIndex(point);
    boolean onItem = index >= 0 && list.getCellBounds(index, index).contains(point);
  }

  // find a JList item by prefix
  // search a JList for the next entry starting with some text
  // type-ahead lookup in a list box
  <T> void listMatch(JList<T> list, String prefix) {
    int index = list.getModel().getSize() == 0 ? -1 : list.getNextMatch(prefix, 0, Position.Bias.Forward);
  }

  // count the items in a list model
  // get the size of a DefaultListModel
  // how many entries does my JList have
  <T> void listModelSize(DefaultListModel<T> model) {
    int count = model.getSize();
  }

  // get a list model item by index
  // read one element of a DefaultListModel
  // what is the third entry in my JList
  <T> void listModelGet(DefaultListModel<T> model, int index) {
    T item = model.getElementAt(index);
  }

  // replace an item in a JList
  // set the element at an index of a DefaultListModel
  // rename one entry of a list box
  <T> void listModelSet(DefaultListModel<T> model, int index, T item) {
    model.set(index, item);
  }

  // add to a JList without duplicates
  // check if a DefaultListModel contains an element before adding
  // the same name appears twice in my list box
  <T> void listModelUnique(DefaultListModel<T> model, T item) {
    if (!model.contains(item)) {
      model.addElement(item);
    }
  }

  // find the index of a JList item
  // search a DefaultListModel for an element
  // at which row of the list box is this value
  <T> void listModelIndex(DefaultListModel<T> model, T item) {
    int index = model.indexOf(item);
  }

  // insert an item at the top of a JList
  // add an element at the start of a DefaultListModel
  // show the newest message first in a list box
  <T> void listModelInsert(DefaultListModel<T> model, T item) {
    model.insertElementAt(item, 0);
  }

  // remove a JList item by index
  // delete the element at a position of a DefaultListModel
  // drop the first row of a list box
  <T> void listModelRemove(DefaultListModel<T> model, int index) {
    model.removeElementAt(index);
  }

  // check if a JList has no items
  // test whether a DefaultListModel is empty
  // is there anything in my list box
  <T> void listModelEmpty(DefaultListModel<T> model) {
    boolean empty = model.isEmpty();
  }

  // convert a list model to an array
  // copy the elements of a DefaultListModel into an Object array
  // get the contents of a list box for saving
  <T> void listModelArray(DefaultListModel<T> model) {
    Object[] items = model.toArray();
  }

  // get the selected path of a JTree
  // read the TreePath of the current tree selection
  // which chain of nodes leads to the highlighted one
  void selectionPath(JTree tree) {
    TreePath path = tree.getSelectionPath();
  }

  // get all selected tree nodes
  // read every selected TreePath of a JTree
  // the user Ctrl-clicked several nodes and I need them all
  void selectionPaths(JTree tree) {
    TreePath[] paths = tree.getSelectionPaths();
  }

  // select a tree row
  // highlight a JTree node by its row number and scroll to it
  // preselect the first node when the tree opens
  void selectRow(JTree tree, int row) {
    tree.setSelectionRow(row);
    tree.scrollRowToVisible(row);
  }

  // add a node to the tree selection
  // select another TreePath of a JTree and keep the others
  // highlight every search hit in a tree
  void addPath(JTree tree, TreePath path) {
    tree.addSelectionPath(path);
  }

  // clear the tree selection
  // deselect all nodes of a JTree
  // no tree item should stay highlighted
  void treeClear(JTree tree) {
    tree.clearSelection();
  }

  // check if a tree has a selection
  // test whether any JTree node is selected
  // enable Delete only when something in the tree is picked
  void treeHasSelection(JTree tree) {
    boolean hasSelection = !tree.isSelectionEmpty();
  }

  // check if a tree node is expanded
  // test whether a JTree path is open
  // are this folder's children showing
  void expanded(JTree tree, TreePath path) {
    boolean expanded = tree.isExpanded(path);
  }

  // collapse one tree node
  // close a TreePath in a JTree
  // fold up a single branch
  void collapse(JTree tree, TreePath path) {
    tree.collapsePath(path);
  }

  // save the expanded state of a tree
  // collect the open paths of a JTree
  // remember which branches were open before a reload
  void expandedPaths(JTree tree) {
    Enumeration<TreePath> open = tree.getExpandedDescendants(new TreePath(tree.getModel().getRoot()));
    List<TreePath> paths = open == null ? List.of() : Collections.list(open);
  }

  // listen for tree nodes being expanded
  // add a TreeExpansionListener to a JTree
  // know when the user opens or closes a branch
  void expansionListener(JTree tree, TreeExpansionListener listener) {
    tree.addTreeExpansionListener(listener);
  }

  // stop a double click from expanding tree nodes
  // set the toggle click count of a JTree to zero
  // double-clicking should open my editor and not fold the branch
  void toggleClicks(JTree tree) {
    tree.setToggleClickCount(0);
  }

  // set the row height of a tree
  // change how tall JTree nodes are
  // big icons are cut off in my tree
  void treeRowHeight(JTree tree, int height) {
    tree.setRowHeight(height);
  }

  // replace the model of a JTree
  // show a new root node through a DefaultTreeModel
  // my tree still displays colors, sports and food
  void treeModel(JTree tree, TreeNode root) {
    tree.setModel(new DefaultTreeModel(root));
  }

  // get the tree path at a row
  // convert a JTree row number to a TreePath
  // which node is on the fifth visible line
  void pathForRow(JTree tree, int row) {
    TreePath path = tree.getPathForRow(row);
  }

  // get the row of a tree path
  // convert a TreePath to a JTree row number
  // on which visible line is this node
  void rowForPath(JTree tree, TreePath path) {
    int row = tree.getRowForPath(path);
  }

  // select a tree node on right click
  // pick the JTree row closest to the mouse
  // my context menu acts on the previously selected node
  void rightClickTree(JTree tree, MouseEvent event) {
    if (SwingUtilities.isRightMouseButton(event)) {
      tree.setSelectionRow(tree.getClosestRowForLocation(event.getX(), event.getY()));
    }
  }

  // enable drag and drop in a tree
  // let JTree nodes be dragged onto or between others
  // prepare a tree for rearranging with the mouse
  void treeDrag(JTree tree) {
    tree.setDragEnabled(true);
    tree.setDropMode(DropMode.ON_OR_INSERT);
  }

  // keep a tree edit when clicking elsewhere
  // make a JTree commit interrupted edits
  // the new node name is lost unless I press Enter
  void treeCommit(JTree tree) {
    tree.setInvokesStopCellEditing(true);
  }

  // get the parent of a tree node
  // find the node above a DefaultMutableTreeNode
  // which folder contains this JTree item
  void nodeParent(DefaultMutableTreeNode node) {
    TreeNode parent = node.getParent();
  }

  // get a child of a tree node by index
  // fetch the nth child of a DefaultMutableTreeNode
  // access the second item under a JTree folder
  void nodeChild(DefaultMutableTreeNode node, int index) {
    TreeNode child = node.getChildAt(index);
  }

  // list the children of a tree node
  // get the direct children of a DefaultMutableTreeNode
  // everything one level below a JTree folder
  void nodeChildren(DefaultMutableTreeNode node) {
    List<TreeNode> children = Collections.list(node.children());
  }

  // check if a tree node is a leaf
  // test whether a DefaultMutableTreeNode has no children
  // did the user select an item or a folder in the JTree
  void nodeLeaf(DefaultMutableTreeNode node) {
    boolean leaf = node.isLeaf();
  }

  // check if a tree node is the root
  // test whether a DefaultMutableTreeNode has no parent
  // is this the top item of my JTree
  void nodeRoot(DefaultMutableTreeNode node) {
    boolean root = node.isRoot();
  }

  // get the level of a tree node
  // find how far a DefaultMutableTreeNode is from the root
  // how deeply is this JTree item nested
  void nodeLevel(DefaultMutableTreeNode node) {
    int level = node.getLevel();
  }

  // detach a tree node from its parent
  // unlink a DefaultMutableTreeNode
  // cut a branch out of a node structure
  void nodeDetach(DefaultMutableTreeNode node) {
    node.removeFromParent();
  }

  // insert a tree node at a position
  // add a child at an index of a DefaultMutableTreeNode
  // put a new item first among its siblings
  void nodeInsert(DefaultMutableTreeNode parent, DefaultMutableTreeNode child, int index) {
    parent.insert(child, index);
  }

  // get the position of a child tree node
  // find the index of a child in a DefaultMutableTreeNode
  // which number among its siblings is this JTree item
  void nodeIndex(DefaultMutableTreeNode parent, TreeNode child) {
    int index = parent.getIndex(child);
  }

  // get the siblings next to a tree node
  // find the previous and next sibling of a DefaultMutableTreeNode
  // which JTree items are directly above and below on the same level
  void nodeSiblings(DefaultMutableTreeNode node) {
    DefaultMutableTreeNode previous = node.getPreviousSibling();
    DefaultMutableTreeNode next = node.getNextSibling();
  }

  // traverse tree nodes depth first
  // list a DefaultMutableTreeNode subtree with children before parents
  // visit JTree items bottom up
  void nodeDepthFirst(DefaultMutableTreeNode root) {
    List<TreeNode> nodes = Collections.list(root.depthFirstEnumeration());
  }

  // count the leaves under a tree node
  // get the leaf count of a DefaultMutableTreeNode
  // how many end items does this JTree branch hold
  void leafCount(DefaultMutableTreeNode node) {
    int leaves = node.getLeafCount();
  }

  // check if a tree node is under another
  // test whether a DefaultMutableTreeNode has a given ancestor
  // prevent dropping a folder into its own subtree
  void nodeAncestor(DefaultMutableTreeNode node, TreeNode ancestor) {
    boolean inside = node.isNodeAncestor(ancestor);
  }

  // get the values from the root to a tree node
  // read the user object path of a DefaultMutableTreeNode
  // build a breadcrumb for a JTree item
  void userPath(DefaultMutableTreeNode node) {
    Object[] values = node.getUserObjectPath();
  }

  // change the root of a tree model
  // set a new root node on a DefaultTreeModel
  // load different data into an existing JTree
  void setRoot(DefaultTreeModel model, TreeNode root) {
    model.setRoot(root);
  }

  // refresh one branch of a tree
  // tell a DefaultTreeModel that a node's children changed
  // nodes that I added under a folder do not show up
  void branchChanged(DefaultTreeModel model, TreeNode node) {
    model.nodeStructureChanged(node);
  }

  // convert a tree node to a TreePath
  // get the path to the root from a DefaultTreeModel
  // expandPath wants a TreePath but I have a node
  void nodeToPath(DefaultTreeModel model, TreeNode node) {
    TreePath path = new TreePath(model.getPathToRoot(node));
  }

  // show empty tree nodes as folders
  // make a DefaultTreeModel ask whether nodes allow children
  // an empty directory gets a file icon in my JTree
  void emptyFolders(DefaultTreeModel model) {
    model.setAsksAllowsChildren(true);
  }

  // listen for tree model changes
  // add a TreeModelListener to a DefaultTreeModel
  // know when the user has renamed a JTree node
  void treeModelListener(DefaultTreeModel model, TreeModelListener listener) {
    model.addTreeModelListener(listener);
  }

  // get the parent of a TreePath
  // drop the last node from a TreePath
  // go up one level from the tree selection
  void parentPath(TreePath path) {
    TreePath parent = path.getParentPath();
  }

  // extend a TreePath with a child
  // append a node to a TreePath
  // build the path of an item just added under a folder
  void childPath(TreePath path, Object child) {
    TreePath childPath = path.pathByAddingChild(child);
  }

  // get the length of a TreePath
  // count the nodes in a TreePath
  // how many levels down is the tree selection
  void pathCount(TreePath path) {
    int length = path.getPathCount();
  }

  // change the selection colors of a tree
  // set the highlight of a DefaultTreeCellRenderer
  // the chosen JTree node should match my theme
  void treeColors(DefaultTreeCellRenderer renderer, Color background, Color text) {
    renderer.setBackgroundSelectionColor(background);
    renderer.setTextSelectionColor(text);
  }

  // change the colors of unselected tree nodes
  // set the normal background and text of a DefaultTreeCellRenderer
  // labels stay white when I make the JTree dark
  void treeNormalColors(DefaultTreeCellRenderer renderer, Color background, Color text) {
    renderer.setBackgroundNonSelectionColor(background);
    renderer.setTextNonSelectionColor(text);
  }
}
